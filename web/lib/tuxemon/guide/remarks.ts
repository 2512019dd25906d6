import { phrasebook } from "../../remarks.js";

export const guideNotes = phrasebook({
  rowsOf2025: () => "Rows marked 2025 are from the game of July 2025, and were not checked against this revision.",
  stepsUntested: () => "The game of 2026 seems never to count the steps of an evolution, so any level-up may do.",
  insideUntold: () => "Uncertain: a level-up may not be told whether the map is indoors.",
  firstWay: () => "Where several ways to evolve hold on one level-up, the first listed is offered.",
  heldShare: ({ name }: { name: string }) => `The experience leaves out how ${name} changes its sharing.`,
  seasons: () => "Spring, summer, autumn and winter start on days 81, 173, 265 and 356 of the year (unconfirmed).",
  daytime: () => "Day is from 06:00 to 17:59 on the player’s own clock (unconfirmed).",
  chanceOf2025: () => "How often a fight starts, and so the steps to meet one, is from the game of 2025.",
  perFrame: () => "Caves and open water roll on every frame of movement, so no count of steps is given for them.",
  unknownChance: () => "How often some tables start a fight is unknown; only each monster’s share is given.",
  freshFoes: () => "Each attempt rolls the foes’ IVs and tastes afresh.",
  prize: () =>
    "The prize is for one monster of yours against each foe; the game of 2025 pays it for each that took part.",
  trainingMethod: () =>
    "Each member fights alone from full HP, against the foe’s top level with middling IVs and no tastes." +
    " Safe means that it needs fewer uses of its best technique than the foe does, with no regard to recharge.",
});
