import type { ChallengeInput, ChallengeResult, GameRules } from "../../../lib/tuxemon/game/types.js";
import type { Step } from "../../work/jobs.js";

/** A wiki's reader did not ask for seconds of work. The site searches in full. */
const effort = 1 / 8;

/** Ever sharper answers, then the what-ifs. How many steps there are is not known until the last. */
export function* planJob(rules: GameRules, input: ChallengeInput): Iterable<Step<ChallengeResult>> {
  let done = 0;
  for (const partial of rules.challengeSteps({ ...input, effort, whatIfs: true })) {
    done++;
    yield { done, total: done + 1, partial };
  }
}

declare module "../../work/jobs.js" {
  interface Jobs {
    plan: typeof planJob;
  }
}
