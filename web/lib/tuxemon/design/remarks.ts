import { phrasebook } from "../../remarks.js";

/** What the design rules note beside a result. */
export const designNotes = phrasebook({
  printedDamage: () =>
    "As printed, the formula ends almost any fight in one hit; the design aims at about three turns.",
  mappedFigures: () => "The design lists no real species or techniques; their figures are mapped from the game’s.",
  borrowedSwitching: () =>
    "The design says nothing of parties, so the game’s rule is borrowed: " +
    "a switch goes first and costs the turn, and a replacement is free.",
  damageOnly: () => "The design covers damage only: no technique recharges, heals or gives a status.",
  effectsLeftOut: ({ name }: { name: string }) =>
    `The design covers damage only, so ${name}’s other effects are left out.`,
  ownAccuracy: () => "In the design every technique hits; the accuracy here is your own.",
});
