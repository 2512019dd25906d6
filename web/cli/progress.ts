import { formatDuration, timed } from "../lib/tuxemon/lab/pace.js";

/** How long the pace is measured before a log is told of it. */
const secondsToForecast = 2;

/** Runs to the end. A terminal is shown the progress and the time left; a log is told the time left once. */
export function finish<Step extends { done: number; total: number }>(steps: Iterable<Step>): Step {
  const show = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r${text.padEnd(32)}\r`);
  let isTold = process.stderr.isTTY;
  let last!: Step;
  for (const { step, done, pace } of timed(withDone(steps))) {
    last = step;
    const left = `${formatDuration((step.total - done) * pace)} left`;
    show(`${Math.floor((done / step.total) * 100)}%, ${left}`);
    if (!isTold && done * pace >= secondsToForecast) {
      console.error(left);
      isTold = true;
    }
  }
  show("");
  return last;
}

function* withDone<Step extends { done: number }>(steps: Iterable<Step>): Generator<{ step: Step; done: number }> {
  for (const step of steps) yield { step, done: step.done };
}
