import type { Context } from "./context.js";

export type TrainingCalls = object;

export function trainingCalls(_context: Context): TrainingCalls {
  return {};
}
