import type { DesignRules } from "../../../lib/tuxemon/design/types.js";
import { findDivisor, study } from "../../../lib/tuxemon/lab/index.js";
import { type Timed, timed } from "../../../lib/tuxemon/lab/pace.js";
import type { DivisorSearch, LabRules, Study, StudyInput } from "../../../lib/tuxemon/lab/types.js";
import type { Step } from "../../work/jobs.js";

function* steps<Result extends { done: number; total: number }>(results: Iterable<Result>): Generator<Step<Result>> {
  for (const partial of results) yield { done: partial.done, total: partial.total, partial };
}

export const studyJob = (rules: LabRules, input: StudyInput): Iterable<Step<Timed<Study>>> =>
  steps(timed(study(rules, input)));

export const divisorJob = (rules: DesignRules, input: StudyInput): Iterable<Step<DivisorSearch>> =>
  steps(findDivisor(rules, input));

declare module "../../work/jobs.js" {
  interface Jobs {
    study: typeof studyJob;
    divisor: typeof divisorJob;
  }
}
