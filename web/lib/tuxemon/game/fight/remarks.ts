import { listOf } from "../../../names.js";
import { phrasebook } from "../../../remarks.js";

export const fightNotes = phrasebook({
  noSwitching: () => "Neither side switches or uses an item from the bag.",
  noBag: () => "Nobody uses the bag, or gains experience in mid-fight.",
  typicalFoe: ({ ivs }: { ivs: number }) =>
    `A foe’s IVs and tastes are rolled afresh in every fight. These have IVs of ${ivs} and no tastes.`,
  noLevelling: () => "Levelling up in mid-fight is left out.",
  partyOfTwo: () =>
    "Uncertain: the game’s menu may not let a party of two switch. A port of the game allows it, as here.",
  switchSpendsNothing: ({ names }: { names: string[] }) =>
    `Uncertain: in the game a switch may count as a technique for ${listOf(names, "and")}. Here, as in a port, it does not.`,
  copiesOutlastSwitch: ({ names }: { names: string[] }) =>
    `Uncertain: a switch may drop the copies of ${listOf(names, "and")}. Here, as in a port of the game, they still land.`,
  rolledItem: ({ name }: { name: string }) =>
    `The ${name} acts by chance before the first choice, so the first turn’s advice is for one of its results.`,
  uselessItems: ({ names }: { names: string[] }) => `${listOf(names, "and")} cannot be used in this fight.`,
  trainersBag: ({ name }: { name: string }) => `${name} carries items, but the game’s trainers use none.`,
  olderTrainer: ({ name }: { name: string }) => `${name}’s party is from the game of 2025, and may have changed.`,
});

export const fightProblems = phrasebook({
  doubleBattle: ({ name }: { name: string }) =>
    `must fight singles: ${name} fights a double battle, which is not modelled`,
  oneFoe: () => "is required, or else “wild”, but not both",
  onlyWild: () => "can be “catch” only against a wild monster",
  noBalls: () => "must hold a ball to catch with",
  wholeParty: ({ size }: { size: number }) => `must have one entry for each of the party’s ${size}`,
});
