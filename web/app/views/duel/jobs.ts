import type { DuelInput, DuelResult, DuelRules } from "../../../lib/duel.js";
import type { Step } from "../../work/jobs.js";

export function* duelJob(rules: DuelRules, input: DuelInput): Iterable<Step<DuelResult>> {
  yield { done: 1, total: 1, partial: rules.duel(input) };
}
