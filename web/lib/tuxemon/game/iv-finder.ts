import type { Context } from "./context.js";

export type IvFinderCalls = object;

export function ivFinderCalls(_context: Context): IvFinderCalls {
  return {};
}
