import type { CoreLoader } from "../../lib/core.js";
import { coreOf, type RuleSetName } from "../../lib/registry.js";
import type { JobName, Step } from "./jobs.js";

/** The arguments of `load`. */
export type Loading = [name: RuleSetName, options: Readonly<Record<string, unknown>>];

/** A job of a manifest, or one call of a wasm module, which is answered in one step. */
export type Task = { loading: Loading } & (
  | { job: JobName; input: unknown; ports?: MessagePort[] }
  | { call: string; input: unknown[] }
);

/** A job has the whole rule set. A single call is one that the page's own thread would have made, in its module. */
export const loaderFor = (
  rules: RuleSetName,
  task: "job" | "call",
  generation?: unknown,
): Promise<CoreLoader<unknown>> => coreOf(rules, task === "call", generation).loader();

export interface Start {
  id: number;
  rules: RuleSetName;
  /** It bears on which module `wasm` is. */
  generation: unknown;
  /** Compiled by the page, so that no Worker fetches or compiles its own. */
  wasm: WebAssembly.Module;
  /** Where the Worker keeps these rules. `options` is absent if they are there already. */
  slot: number;
  options?: Loading[1];
  job?: JobName;
  call?: string;
  input: unknown;
}

export type Request = Start | { cancel: number };

export type Reply = { step?: Step<unknown>; isLast: boolean } | { error: string };
