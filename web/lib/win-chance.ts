import type { DuelChances, WinChance } from "./duel.js";
import { formatChance, formatNumber } from "./format.js";

/** How a chance that is only partly known reads and ranks. */

/** The least chance that shows in a percentage with one decimal. */
export const noticeable = 0.0005;

/** An estimate whose interval is wider than this is no figure. */
const widestEstimate = 0.15;

/** The least and the most that the play found can win: sure bounds, or a sample's interval if it has one. */
export const winRange = ({ win, unresolved, estimate }: WinChance): [least: number, most: number] =>
  estimate ? [estimate.least, estimate.most] : [win, Math.min(1, win + unresolved)];

/** The one figure to sort by. */
export const likelyWin = ({ win, estimate }: WinChance): number => estimate?.win ?? win;

export function formatChanceRange([least, most]: readonly [number, number]): string {
  const [from, to] = [formatChance(least), formatChance(most)];
  if (from === to) return from;
  return /[<>]/.test(from + to) ? `${from} to ${to}` : `${from.replace("%", "")}–${to}`;
}

/** "78.6%"; "78.1–78.9%" where some is unresolved; "about 78%" where it is sampled. */
export function formatWin(chance: WinChance): string {
  if (chance.unresolved < noticeable) return formatChance(chance.win);
  const range = winRange(chance);
  const { estimate } = chance;
  if (!estimate || range[1] - range[0] > widestEstimate) return formatChanceRange(range);
  if (estimate.win > 0.99) return `over ${Math.min(99, Math.floor(estimate.least * 100))}%`;
  if (estimate.win < 0.01) return `under ${Math.ceil(estimate.most * 100)}%`;
  return `about ${Math.round(estimate.win * 100)}%`;
}

/** The mean length, unless too many fights were not followed to their end. */
export const knownLength = ({ meanTurns, unresolved }: DuelChances): string | undefined =>
  meanTurns > 0 && unresolved < 0.05 ? formatNumber(meanTurns, 1) : undefined;
