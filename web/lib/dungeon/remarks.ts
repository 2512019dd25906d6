import { listOf } from "../names.js";
import { phrasebook } from "../remarks.js";
import type { DungeonActionKind, DungeonFigures } from "./types.js";
import { activityNames, byFigures, counted } from "./words.js";

/** Every note, and the problems that the core does not find. */
export const dungeonRemarks = phrasebook({
  gatesHunger: () => "Most dungeons of Gates to Infinity have no hunger; this is for those that do.",
  dxRate: () => "DX’s 1/7 Belly an action may be a rounded 0.15, as in Super.",
  ownRate: () => "Your own cost of an action is used as it is: items and skills do not change it.",
  measuredGear: () =>
    "Bulbapedia has no figure for the looplet or for emeras, so the measured cost of an action is used.",
  grimyHarm: () => "The harm that Grimy Food does is not counted.",
  superWholeCosts: () =>
    "Super’s costs for a push, an Alliance, a wall or a deflection are read as whole costs," +
    " with no action’s cost added; this is unconfirmed.",
  gearOnPushes: () =>
    "Whether the looplet and emeras make pushes and Alliances cheaper is not known; they are taken not to.",
  plainPush: () => "No cost was found for a push in this game, so it counts as a plain action.",
  tightBelt: () =>
    "By the game’s code, a Tight Belt does not cut the cost of linked moves or walls; Bulbapedia puts both at 1.",
  disputedLinks: () => "Bulbapedia says that an empty Belly stops linked moves; Red’s code has no such check.",
  unconfirmedBans: () =>
    "Bulbapedia says that an empty Belly stops running, linked moves and Alliances;" +
    " this is unconfirmed for this game.",
  hungerOnly: () => "HP regained while the Belly is not empty is not counted, nor is damage from anything else.",
  emptyingAction: () =>
    "The action that empties the Belly is taken to cost no HP. When this game warns of hunger is not known.",
  fullWhenRounded: () => "As in the early games, the Belly is taken to be full when it rounds up to its size.",
  largestBelly: () => "This game’s largest Belly is not known; it is taken as 200.",
  unknownRounding: () => "How this game rounds the Belly for display is not known.",
  mealTiming: () => "Each is eaten just before the Belly would empty, and eating costs an action.",
  extraActions: () =>
    "Bulbapedia counts attacks and items among a turn’s extra actions." +
    " In the code of Red and Sky they end the turn, unless they raise the user’s speed.",
  stageLasts: () =>
    "The stage is taken to last the whole route." +
    " In the early games’ code a boost’s timer starts at 8 to 10 and a drop’s at 6 to 8; Bulbapedia says 4 to 5 turns and 3 to 4.",
  slowedTurns: () => "Each slowed action is counted as two turns, the last one too.",
  stageStacking: () =>
    "How boosts, drops and paralysis add up is from the early games’ code, and unconfirmed for this game.",
  otherFigures: ({ figures, outcome }: { figures: DungeonFigures; outcome: string }) =>
    `${byFigures[figures]}: ${outcome}.`,
  forbiddenWhenEmpty: ({ kinds, count }: { kinds: DungeonActionKind[]; count: number }) => {
    const forbidden = listOf(
      kinds.map((kind) => activityNames[kind] ?? kind),
      "and",
    );
    return `An empty Belly forbids ${forbidden}: ${counted(count, "action")} left out.`;
  },
  noAccuracyFormula: () =>
    "Only Super and DX have a Speed stat. No formula is published, so there is no percentage to give.",

  gummiOnly: () => "is only for a Gummi",
  wrongActionKind: ({ kind }: { kind: string }) => `is only for the kind ${kind}`,
  notWithRoute: () => "cannot be given with a route",
});
