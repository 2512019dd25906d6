import { plural } from "../../format.js";
import { listOf } from "../../names.js";
import { phrasebook } from "../../remarks.js";

type Words<Key extends string> = Record<Key | "label", string>;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const detailWords = phrasebook({
  figureIs: ({ label, after }: Words<"after">) => `${capitalised(label)}: ${after}`,
  figureChanged: ({ label, before, after }: Words<"before" | "after">) => `${capitalised(label)}: ${before} → ${after}`,
  figureRewritten: ({ label, before, after }: Words<"before" | "after">) =>
    `${capitalised(label)}, as the game writes it: ${before} → ${after}`,
  figureGained: ({ label, after }: Words<"after">) => `Now ${label}: ${after}`,
  figureLost: ({ label, before }: Words<"before">) => `No longer ${label} (was ${before})`,
  figureReordered: ({ label }: Words<never>) => `The order of its ${label} changed`,
});

export const diffRemarks = phrasebook({
  noWorldTables: ({ tables }: { tables: readonly string[] }) =>
    `Neither side has ${listOf(tables, "or")} of its own, so the built-in ones serve both.`,
  borrowedTables: ({ name, tables }: { name: string; tables: readonly string[] }) =>
    `${capitalised(name)} has no ${listOf(tables, "or")} of its own. The built-in ones stand in, less any that name` +
    " something it lacks.",
  sameRules: () => "Both sides are played by the rules of the 2026 game. A change to the game’s code is not seen.",
  matchupMethod: ({ level }: { level: number }) =>
    `Matchups: a species meets the same opponents before and after, at level ${level}. Both are untrained and use their` +
    " strongest ready technique, and a fight that nobody wins counts as half a win. Before and after are its mean" +
    " scores against those that it met. The range is of its change against the whole shared roster, and holds at" +
    " least 19 times in 20.",
  fightMethod: ({ party, ivs }: { party: readonly string[]; ivs: number }) =>
    `Trainer fights: the reference party is ${listOf(party, "and")}, in that order. It brings no more members than the` +
    ` trainer had before, at that party’s mean level. All have IVs of ${ivs}. It uses its strongest ready technique,` +
    " with no items and no switching, and the trainer picks at random. A range is a sure bound or a sample’s 95%" +
    " interval; a fight is called harder or easier only where the two ranges do not meet.",
  partyChanged: ({ names }: { names: readonly string[] }) =>
    `The changes reach the reference party’s ${listOf(names, "and")}, so a fight may move although its trainer did not.`,
  fightsLeftOut: ({ names }: { names: readonly string[] }) =>
    `Not compared, for a double battle or a monster with over four techniques: ${plural(names.length, "fight")}` +
    ` (${[...new Set(names)].join(", ")}).`,

  notGameRules: () => "must be what a plain load gives for tuxemon",
  notOnBothSides: ({ name }: { name: string }) => `is ${name}, which only one side has`,
});
