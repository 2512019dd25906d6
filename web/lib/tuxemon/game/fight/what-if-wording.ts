import type { WinChance } from "../../../duel.js";
import { phrasebook } from "../../../remarks.js";
import { formatWin, winRange } from "../../../win-chance.js";
import type { WhatIf } from "./types.js";

/** What the bounds of two chances allow to be said of their difference, and the words for it. */

/** A difference of no more than this is "within a point". */
export const aPoint = 0.01;

export type Comparison = {
  effect: WhatIf["effect"];
  /** The least and the most that the change can add. */
  least: number;
  most: number;
  from: string;
  to: string;
  /** Otherwise it compares the play that two short searches found, which perfect play might better. */
  isSolved: boolean;
};

/** @param can Which way the change can move a perfect player's chance. A finding the other way is the search's noise. */
export function compare(before: WinChance, after: WinChance, can: "help" | "hurt" | "either"): Comparison {
  const [[beforeLeast, beforeMost], [afterLeast, afterMost]] = [winRange(before), winRange(after)];
  const [least, most] = [afterLeast - beforeMost, afterMost - beforeLeast];
  function effect(): WhatIf["effect"] {
    if ((least >= -aPoint || can === "help") && (most <= aPoint || can === "hurt")) {
      return can === "help" && most < -aPoint ? "unclear" : "same";
    }
    if (least > 0 && can !== "hurt") return "better";
    return most < 0 && can !== "help" ? "worse" : "unclear";
  }
  const isSolved = [before, after].every(({ gap, unresolved }) => gap + unresolved <= aPoint / 2);
  return { effect: effect(), least, most, from: formatWin(before), to: formatWin(after), isSolved };
}

/** "8–15 points", rounded outwards. */
function points({ least, most }: Comparison): string {
  const [small, large] = least > 0 ? [least, most] : [-most, -least];
  const [from, to] = [Math.floor(small * 100), Math.ceil(large * 100)];
  if (from === 0) return `up to ${to} points`;
  return from === to ? `${to} points` : `${from}–${to} points`;
}

const caveat = (isSolved: boolean): string => (isSolved ? "" : ", going by a short search");

/** Finishes "One more Potion…". */
function outcome(comparison: Comparison): string {
  const { effect, from, to, isSolved } = comparison;
  if (effect === "unclear") return ": too close to tell.";
  if (effect === "same") return ` would change the chance by a point at most${caveat(isSolved)}.`;
  if (isSolved) return ` would ${effect === "better" ? "raise" : "lower"} the chance from ${from} to ${to}.`;
  return ` would ${effect === "better" ? "add" : "cost"} ${points(comparison)}${caveat(isSolved)}.`;
}

export const whatIfWords = phrasebook({
  oneMoreItem: ({ item, isFirst, ...rest }: Comparison & { item: string; isFirst: boolean }) =>
    `One ${isFirst ? "" : "more "}${item}${isFirst ? " in the bag" : ""}${outcome(rest)}`,
  twoMoreLevels: ({ isParty, ...rest }: Comparison & { isParty: boolean }) =>
    `Two more levels${isParty ? " each" : ""} (with the same techniques)${outcome(rest)}`,
  withoutMember: ({ name, ...rest }: Comparison & { name: string }) => `Leaving ${name} at home${outcome(rest)}`,
  deadWeight: ({ name, isEasy, isSolved }: Comparison & { name: string; isEasy: boolean }) =>
    `${name} is ${isEasy ? "not needed" : "dead weight"} here: leaving it at home would cost a point at most${caveat(isSolved)}.`,
  anyOneSpare: ({ isEasy, isSolved }: { isEasy: boolean; isSolved: boolean }) =>
    `${isEasy ? "The fight is so easy that any" : "Any"} one member could stay at home${caveat(isSolved)}.`,
  tooHardToWeigh: () => "The chance is too small to tell which member is dead weight.",
  tooCloseToWeigh: () => "Which member is dead weight, if any: too close to tell.",
  foeIvRange: ({ effect, from, to, isSolved }: Comparison) => {
    if (effect === "unclear") return "Whether the foe’s IVs matter: too close to tell.";
    if (effect === "same") return `The foe’s IVs, from 0 to 15, move the chance by a point at most${caveat(isSolved)}.`;
    return `The chance is ${from} if the foe’s IVs are all 0, and ${to} if they are all 15${caveat(isSolved)}.`;
  },
});
