import { InputError } from "./input-error.js";
import { nameKey } from "./names.js";
import { unknownName } from "./problems.js";
import * as is from "./schema.js";

/** How each side of a duel chooses, as the API takes it and as the core does. */

export const tactics = ["best", "strongest", "random"] as const;

export type CheckedPolicy = (typeof tactics)[number] | string[];
export type CheckedPolicies = Record<"a" | "b", CheckedPolicy>;

export interface CorePolicy {
  tactic: (typeof tactics)[number] | "order";
  order: readonly number[];
  opening: number | undefined;
}

export interface KnownMove {
  name: string;
  slug?: string;
}

const policy = is.orElse(is.wordOrList(is.oneOf(tactics), is.list(is.text(), 12, 1)), "strongest");
export const policiesSchema: is.Schema<CheckedPolicies> = is.orElse(is.record({ a: policy, b: policy }), {});

/** @param moves All that the side knows. The core names each by its place here. */
export function corePolicy(side: "a" | "b", given: CheckedPolicy, moves: readonly KnownMove[]): CorePolicy {
  if (typeof given === "string") return { tactic: given, order: [], opening: undefined };
  const order = given.map((wanted, index) => {
    const place = moves.findIndex(({ name, slug = name }) => [name, slug].map(nameKey).includes(nameKey(wanted)));
    if (place >= 0) return place;
    const known = moves.map(({ name }) => name);
    throw new InputError(`policy.${side}.${index}`, unknownName("move of its own", wanted, known));
  });
  return { tactic: "order", order, opening: undefined };
}

/** Refuses what `duel` would of its `policy`, without the cost of a duel. */
export function checkPolicies(given: unknown, movesOf: (side: "a" | "b") => readonly KnownMove[]): void {
  const { policy: parsed } = is.parse(is.record({ policy: policiesSchema }), { policy: given });
  for (const side of ["a", "b"] as const) corePolicy(side, parsed[side], movesOf(side));
}
