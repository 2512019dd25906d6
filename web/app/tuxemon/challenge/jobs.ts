import type { Choice } from "../../../lib/duel.js";
import type {
  ChallengeCalls,
  ChallengeInput,
  ChallengeResult,
  TurnOutcome,
  WhatIf,
} from "../../../lib/tuxemon/game/fight/types.js";
import type { Step } from "../../work/jobs.js";

export interface Option {
  choice: Choice;
  outcomes: TurnOutcome[];
}

export interface ChallengeReport {
  result: ChallengeResult;
  /** No sharper `result` will come. */
  isSettled: boolean;
  /** Before the fight: how it can stand at the first turn, with the result's lead. */
  starts: TurnOutcome[];
  /** In mid-fight: each choice, with all that can come of it. */
  options: Option[];
  whatIfs: WhatIf[];
}

/** Ever sharper answers, then the what-ifs. Each step has all that following along needs, so a tap waits for nothing. */
export function* challengeJob(rules: ChallengeCalls, input: ChallengeInput): Iterable<Step<ChallengeReport>> {
  const { position } = input;
  const options = position
    ? rules
        .choices({ ...input, position })
        .map((choice) => ({ choice, outcomes: rules.outcomes({ ...input, position, choice: choice.id }) }))
    : [];
  const step = (partial: ChallengeReport): Step<ChallengeReport> => ({ done: 0, total: 0, partial });
  let report: ChallengeReport | undefined;
  for (const result of rules.challengeSteps(input)) {
    const starts = position ? [] : rules.firstPositions({ ...input, lead: result.lead.member });
    report = { result, isSettled: false, starts, options, whatIfs: [] };
    yield step(report);
  }
  if (!report) return;
  yield step({ ...report, isSettled: true });
  if (position) return;
  for (const whatIfs of rules.whatIfSteps(input, report.result)) yield step({ ...report, isSettled: true, whatIfs });
}

declare module "../../work/jobs.js" {
  interface Jobs {
    challenge: typeof challengeJob;
  }
}
