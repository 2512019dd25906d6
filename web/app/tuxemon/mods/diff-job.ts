import { diffSteps } from "../../../lib/tuxemon/diff/steps.js";
import type { Diff, DiffInput } from "../../../lib/tuxemon/diff/types.js";
import { open } from "../../../lib/tuxemon/game/rules.js";
import type { GameRules } from "../../../lib/tuxemon/game/types.js";
import type { Step } from "../../work/jobs.js";

function* steps(results: Iterable<Diff>): Generator<Step<Diff>> {
  for (const partial of results) yield { done: partial.done, total: partial.total, partial };
}

/** Compares the base game with the rules in use. */
export const diffJob = async (rules: GameRules, input: DiffInput): Promise<Iterable<Step<Diff>>> =>
  steps(diffSteps(await open(), rules, input));

declare module "../../work/jobs.js" {
  interface Jobs {
    diff: typeof diffJob;
  }
}
