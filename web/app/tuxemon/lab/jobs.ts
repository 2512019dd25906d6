import type { DesignRules } from "../../../lib/tuxemon/design/types.js";
import { fill, type Helper, type Order, type Solved, withHelpers } from "../../../lib/tuxemon/lab/crew.js";
import { findDivisor, study } from "../../../lib/tuxemon/lab/index.js";
import { type Timed, timed } from "../../../lib/tuxemon/lab/pace.js";
import type { DivisorSearch, LabRules, Study, StudyInput } from "../../../lib/tuxemon/lab/types.js";
import type { Step } from "../../work/jobs.js";

function* steps<Result extends { done: number; total: number }>(results: Iterable<Result>): Generator<Step<Result>> {
  for (const partial of results) yield { done: partial.done, total: partial.total, partial };
}

function helperAt(port: MessagePort): Helper {
  const answers: Solved[] = [];
  port.onmessage = ({ data }) => answers.push(data);
  return { send: (order) => port.postMessage(order), receive: () => answers.shift() };
}

export const studyJob = (
  rules: LabRules,
  input: StudyInput,
  ports: readonly MessagePort[],
): Iterable<Step<Timed<Study>>> => steps(timed(study(withHelpers(rules, ports.map(helperAt)), input)));

/** Serves a study's Worker until its own is ended. */
export function studyHelperJob(rules: LabRules, _: undefined, ports: readonly MessagePort[]): Promise<Iterable<never>> {
  for (const port of ports) port.onmessage = ({ data }: MessageEvent<Order>) => port.postMessage(fill(rules, data));
  return new Promise(() => {});
}

export const divisorJob = (rules: DesignRules, input: StudyInput): Iterable<Step<DivisorSearch>> =>
  steps(findDivisor(rules, input));

declare module "../../work/jobs.js" {
  interface Jobs {
    study: typeof studyJob;
    studyHelper: typeof studyHelperJob;
    divisor: typeof divisorJob;
  }
}
