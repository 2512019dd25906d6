import type { Context } from "./context.js";

export type CaptureCalls = object;

export function captureCalls(_context: Context): CaptureCalls {
  return {};
}
