import type { DuelChances, DuelInput, WinChance } from "./duel.js";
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

export type Bounds = readonly [least: number, most: number];
type Policies = DuelInput["policy"];

/** Whether more work could not change the figure as it is shown. */
export const isSettled = ({ unresolved, gap }: WinChance): boolean => unresolved + gap < noticeable;

/** The chance as one number, unless its range is too wide for any. */
export function winFigure(chance: WinChance): number | undefined {
  const [least, most] = winRange(chance);
  return most - least <= (chance.estimate ? widestEstimate : 0.01) ? likelyWin(chance) : undefined;
}

/** A sample counts only wins, so it can lower the most that the foe wins, but not raise the least. */
export function loseRange(chances: DuelChances): Bounds {
  const { lose, draw, unresolved } = chances;
  return [lose, Math.max(lose, Math.min(lose + unresolved, 1 - draw - winRange(chances)[0]))];
}

export const formatLose = (chances: DuelChances): string =>
  chances.unresolved < noticeable ? formatChance(chances.lose) : formatChanceRange(loseRange(chances));

/** The gap lies on the side of whoever plays its best. */
const withGap = ([least, most]: Bounds, gap: number, own: unknown, other: unknown): Bounds => [
  Math.max(0, least - (other === "best" ? gap : 0)),
  Math.min(1, most + (own === "best" ? gap : 0)),
];

/** Where the chance lies if a search that stopped short had been finished. */
export const winBounds = (chance: WinChance, policy: Policies): Bounds =>
  withGap(winRange(chance), chance.gap, policy?.a, policy?.b);

export const loseBounds = (chances: DuelChances, policy: Policies): Bounds =>
  withGap(loseRange(chances), chances.gap, policy?.b, policy?.a);

/** The margin keeps rounding from deciding an even fight. */
const isOverHalf = (chance: number): boolean => chance > 0.5 + 1e-9;

/** Whether a side wins more often than not; undefined if its bounds leave that open. */
export function isFavoured([least, most]: Bounds): boolean | undefined {
  if (isOverHalf(least)) return true;
  return isOverHalf(most) && most - least >= noticeable ? undefined : false;
}

export function favouriteOf(chances: DuelChances, policy: Policies): "win" | "lose" | "even" | "unsure" {
  const [own, foe] = [winBounds(chances, policy), loseBounds(chances, policy)].map(isFavoured);
  if (own || foe) return own ? "win" : "lose";
  return own === false && foe === false ? "even" : "unsure";
}

/** Whether none of the rest of a ranking can be noticeably above any of its first `count`. */
export function leadsSurely(ranking: readonly Bounds[], count = 1): boolean {
  const floor = Math.min(...ranking.slice(0, count).map(([least]) => least));
  return ranking.slice(count).every(([, most]) => most < floor + noticeable);
}

/** Whether every place of a ranking is beyond doubt. */
export const isSurelyOrdered = (ranking: readonly Bounds[]): boolean =>
  ranking.every((_, place) => leadsSurely(ranking.slice(place)));

/** What must stand beside `formatWin`: "sampled, 76–80%; perfect play could move it by 3%". */
export function doubtOf(chance: WinChance, gapWords = "perfect play could move it by"): string {
  const { estimate, gap } = chance;
  const range = formatChanceRange(winRange(chance));
  const doubts = [
    estimate && (range === formatWin(chance) ? "sampled" : `sampled, ${range}`),
    gap >= noticeable && `${gapWords} ${formatChance(gap)}`,
  ];
  return doubts.filter(Boolean).join("; ");
}
