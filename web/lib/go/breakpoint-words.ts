import type { GoBreakpointSide, GoBreakpoints, GoFoeBreakpoints, GoStatGoal } from "./breakpoint-types.js";
import { priceText } from "./standing-words.js";
import { formatCount, formatIvs } from "./words.js";

/** How breakpoints read, on the page and in text. */

export const sideText = ({ name, level, ivs }: GoBreakpointSide): string =>
  ivs ? `Lv ${level} ${name} ${formatIvs(ivs)}` : name;

export function breakpointsTitle({ monster, foes, setting }: GoBreakpoints): string {
  const [only] = foes.length === 1 ? foes : [];
  return `${sideText(monster)} against ${only ? sideText(only) : `${foes.length} foes`}, ${setting}`;
}

/** Rounded up, so that a Pokémon with the figure shown has enough. */
export const formatNeeded = (stat: number): string => (Math.floor(stat * 100 + 1) / 100).toFixed(2);

/** In a few words: its own level if that gets there, or else other IVs. */
export const wayText = ({ level, best }: GoStatGoal): string =>
  level !== null ? `at level ${level}` : best ? `with ${formatIvs(best.ivs)}` : "out of reach";

/** The price of that level, or how many spreads get there. */
export function wayDetail({ cost, spreads, best }: GoStatGoal): string {
  if (cost) return priceText(cost);
  if (!best) return "no level or IVs within the caps";
  const others = spreads === 1 ? "the only spread" : `the best of ${formatCount(spreads)} spreads`;
  return `at level ${best.level}, rank ${formatCount(best.rank)}: ${others}`;
}

export const priorityNames: Record<NonNullable<GoFoeBreakpoints["priority"]>["now"], string> = {
  win: "You go first",
  tie: "A toss-up",
  lose: "The foe goes first",
};
