import type { AttackResult } from "./battle.js";

/** Later than the end of the longest curve, at two turns a use. */
const neverTurns = 202;

/** The turns that a knockout takes on average. */
function turnsNeeded({ knockout, turns = { first: 1, further: 1 } }: AttackResult): number {
  const never = 1 - (knockout.at(-1) ?? 0);
  const furtherUses = knockout.reduce((uses, chance) => uses + 1 - chance - never, 0);
  return (1 - never) * turns.first + furtherUses * turns.further + never * neverTurns;
}

/**
 * The move that knocks out soonest, sparing its user if any can. Overkill is no part of the mean, so the top of the
 * range breaks the last ties.
 */
export function soonest<Option extends { result: AttackResult }>(options: readonly Option[]): Option | undefined {
  const bySpeed = ({ result: a }: Option, { result: b }: Option): number =>
    Math.round((turnsNeeded(a) - turnsNeeded(b)) * 1e6) || Math.round((b.mean - a.mean) * 1e6) || b.max - a.max;
  const sorted = [...options].sort(bySpeed);
  return sorted.find(({ result }) => !result.userFaints && result.knockout.at(-1)) ?? sorted[0];
}
