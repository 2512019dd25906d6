import type { RuleSetName } from "../../lib/registry.js";
import type { JobName, Step } from "./jobs.js";

/** The arguments of `load`. */
export type Loading = [name: RuleSetName, options: Readonly<Record<string, unknown>>];

export interface Request {
  /** Absent if the rule set is the one that the Worker already has. */
  loading?: Loading;
  job: JobName;
  input: unknown;
}

export type Reply = { step?: Step<unknown>; isLast: boolean } | { error: string };
