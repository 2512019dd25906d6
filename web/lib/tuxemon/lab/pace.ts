import { plural } from "../../format.js";
import { fitted, pairsIn, sizesOf } from "./sizes.js";
import type { LabSize } from "./types.js";

/** How long a run takes on this device. It is kept apart from the study, whose results never depend on a clock. */

export type Timed<Step> = Step & {
  /** Seconds for each unit of `done`. */
  pace: number;
};

export function* timed<Step extends { done: number }>(
  steps: Iterable<Step>,
  now = (): number => performance.now(),
): Generator<Timed<Step>> {
  const start = now();
  for (const step of steps) yield { ...step, pace: (now() - start) / 1000 / Math.max(1, step.done) };
}

/** `pace` is that of one thread. The race picks each duel by the last, so threads cannot share it. */
export function secondsFor(size: LabSize, allPairs: number, pace: number, threads = 1): number {
  const sizes = fitted(sizesOf(size, allPairs), allPairs);
  return ((pairsIn(sizes) - sizes.focus) / threads + sizes.focus) * pace;
}

/** No finer than a forecast deserves. */
export function formatDuration(seconds: number): string {
  if (seconds < 5) return "a few seconds";
  if (seconds < 55) return `about ${Math.round(seconds / 5) * 5} seconds`;
  if (seconds < 90 * 60) return `about ${plural(Math.round(seconds / 60), "minute")}`;
  return `about ${plural(Math.round(seconds / 3600), "hour")}`;
}
