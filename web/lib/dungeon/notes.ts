import { listOf } from "../names.js";
import { foodOf } from "./input.js";
import type {
  BellyInput,
  BellyOutcome,
  DungeonAction,
  DungeonActionKind,
  DungeonFigures,
  DungeonLeader,
  DungeonMeal,
  FoodInput,
  FoodOutcome,
  SpeedInput,
  SpeedOutcome,
} from "./types.js";
import { isEarly } from "./vocabulary.js";
import { activityNames, counted } from "./words.js";

/** What is unconfirmed or left out. Each note has a condition, so that it shows only on a result that it touches. */

const held = (...notes: (string | false)[]): string[] => notes.filter((note) => note !== false);

const hasBellyGear = ({ item, emeras = 0 }: DungeonLeader): boolean => item === "big-belly-looplet" || emeras > 0;

function rateNotes(leader: DungeonLeader, figures: DungeonFigures): string[] {
  const { game, item = "none", energySaver, gluttony, costs } = leader;
  const isOwnRate = costs?.action !== undefined;
  const changesRate = Boolean(item !== "none" || energySaver || gluttony || leader.emeras);
  return held(
    game === "gates" && "Most dungeons of Gates to Infinity have no hunger; this is for those that do.",
    game === "dx" && !isOwnRate && "DX’s 1/7 Belly an action may be a rounded 0.15, as in Super.",
    isOwnRate && changesRate && "Your own cost of an action is used as it is: items and skills do not change it.",
    figures === "bulbapedia" &&
      !isOwnRate &&
      hasBellyGear(leader) &&
      "Bulbapedia has no figure for the looplet or for emeras, so the measured cost of an action is used.",
  );
}

function mealNotes(meals: readonly DungeonMeal[]): string[] {
  return held(meals.some((meal) => foodOf(meal) === "grimy-food") && "The harm that Grimy Food does is not counted.");
}

type Takes = (kind: DungeonActionKind) => boolean;

function costNotes(input: BellyInput, takes: Takes): string[] {
  const { game, item, costs = {} } = input;
  const byOurs = (kind: "link" | "push" | "wall"): boolean => takes(kind) && costs[kind] === undefined;
  const pushesOrAllies = byOurs("push") || takes("alliance");
  return held(
    game === "super" &&
      (pushesOrAllies || byOurs("wall") || takes("deflect")) &&
      "Super’s costs for a push, an Alliance, a wall or a deflection are read as whole costs, with no action’s cost added; this is unconfirmed.",
    hasBellyGear(input) &&
      pushesOrAllies &&
      "Whether the looplet and emeras make pushes and Alliances cheaper is not known; they are taken not to.",
    isEarly(game) && byOurs("push") && "No cost was found for a push in this game, so it counts as a plain action.",
    item === "tight-belt" &&
      (byOurs("link") || byOurs("wall")) &&
      "By the game’s code, a Tight Belt does not cut the cost of linked moves or walls; Bulbapedia puts both at 1.",
  );
}

export interface TripFacts extends BellyOutcome {
  leftOut: readonly number[];
}

/** `other` is the same trip by the other figures: it shows which actions the sources disagree on forbidding. */
function hungerNotes({ game, actions }: BellyInput, trip: TripFacts, other: TripFacts): string[] {
  const kindsLeftOut = ({ leftOut }: TripFacts): DungeonActionKind[] => [
    ...new Set(actions.filter((_, index) => leftOut[index]).map(({ kind }) => kind)),
  ];
  const forbidden = kindsLeftOut(trip).map((kind) => activityNames[kind] ?? kind);
  const total = trip.leftOut.reduce((sum, count) => sum + count, 0);
  const isDisputed = [trip, other].flatMap(kindsLeftOut).some((kind) => kind !== "run" || game !== "rescue-team");
  return held(
    total > 0 && `An empty Belly forbids ${listOf(forbidden, "and")}: ${counted(total, "action")} left out.`,
    isDisputed &&
      (game === "rescue-team"
        ? "Bulbapedia says that an empty Belly stops linked moves; Red’s code has no such check."
        : "Bulbapedia says that an empty Belly stops running, linked moves and Alliances; this is unconfirmed for this game."),
    trip.hpLost > 0 && "HP regained while the Belly is not empty is not counted, nor is damage from anything else.",
    !isEarly(game) &&
      Boolean(trip.emptiesAt) &&
      "The action that empties the Belly is taken to cost no HP. When this game warns of hunger is not known.",
  );
}

/** Those with at least one action that was neither forbidden nor after the leader fainted. */
function legsTaken({ actions }: BellyInput, trip: TripFacts): DungeonAction[] {
  let before = 0;
  return actions.filter(({ count = 1 }, index) => {
    const allowed = count - (trip.leftOut[index] ?? 0);
    const isTaken = allowed > 0 && before < trip.actions;
    before += allowed;
    return isTaken;
  });
}

export function tripNotes(input: BellyInput, figures: DungeonFigures, trip: TripFacts, other: TripFacts): string[] {
  const { game } = input;
  const taken = legsTaken(input, trip);
  const takes: Takes = (kind) => taken.some((action) => action.kind === kind);
  const meals = taken.filter(({ kind }) => kind === "eat");
  const mayGrow = !isEarly(game) && meals.some(({ raises }) => raises);
  return [
    ...(trip.actions > 0 ? rateNotes(input, figures) : []),
    ...hungerNotes(input, trip, other),
    ...costNotes(input, takes),
    ...mealNotes(meals),
    ...held(
      mayGrow && "As in the early games, the Belly is taken to be full when it rounds up to its size.",
      mayGrow && game !== "super" && trip.size === 200 && "This game’s largest Belly is not known; it is taken as 200.",
      !isEarly(game) && !Number.isInteger(trip.belly) && "How this game rounds the Belly for display is not known.",
    ),
  ];
}

export function foodNotes(input: FoodInput, figures: DungeonFigures, { meals }: FoodOutcome): string[] {
  const eats = Boolean(meals);
  return [
    ...held(eats && "Each is eaten just before the Belly would empty, and eating costs an action."),
    ...(input.steps > 0 ? rateNotes(input, figures) : []),
    ...mealNotes(eats ? [input] : []),
  ];
}

export function speedNotes(input: SpeedInput, { stage, turns }: SpeedOutcome, doFiguresDiffer: boolean): string[] {
  const { game = "rescue-team", boosts, drops, paralysed, otherBoosts } = input;
  return held(
    doFiguresDiffer &&
      "Bulbapedia counts attacks and items among a turn’s extra actions. In the code of Red and Sky they end the turn, unless they raise the user’s speed.",
    Boolean(boosts || drops) &&
      turns > 0 &&
      "The stage is taken to last the whole route. In the early games’ code a boost’s timer starts at 8 to 10 and a drop’s at 6 to 8; Bulbapedia says 4 to 5 turns and 3 to 4.",
    stage === 0 && turns > 0 && "Each slowed action is counted as two turns, the last one too.",
    !isEarly(game) &&
      Boolean(boosts || drops || paralysed || otherBoosts) &&
      "How boosts, drops and paralysis add up is from the early games’ code, and unconfirmed for this game.",
  );
}
