import type { Context } from "./context.js";

export type ThresholdCalls = object;

export function thresholdCalls(_context: Context): ThresholdCalls {
  return {};
}
