import type { Remark } from "../remarks.js";
import { foodOf } from "./input.js";
import { dungeonRemarks as say } from "./remarks.js";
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

/** What is unconfirmed or left out. Each note has a condition, so that it shows only on a result that it touches. */

const held = (...notes: (Remark | false)[]): Remark[] => notes.filter((note) => note !== false);

const hasBellyGear = ({ item, emeras = 0 }: DungeonLeader): boolean => item === "big-belly-looplet" || emeras > 0;

function rateNotes(leader: DungeonLeader, figures: DungeonFigures): Remark[] {
  const { game, item = "none", energySaver, gluttony, costs } = leader;
  const isOwnRate = costs?.action !== undefined;
  const changesRate = Boolean(item !== "none" || energySaver || gluttony || leader.emeras);
  return held(
    game === "gates" && say.gatesHunger(),
    game === "dx" && !isOwnRate && say.dxRate(),
    isOwnRate && changesRate && say.ownRate(),
    figures === "bulbapedia" && !isOwnRate && hasBellyGear(leader) && say.measuredGear(),
  );
}

function mealNotes(meals: readonly DungeonMeal[]): Remark[] {
  return held(meals.some((meal) => foodOf(meal) === "grimy-food") && say.grimyHarm());
}

type Takes = (kind: DungeonActionKind) => boolean;

function costNotes(input: BellyInput, takes: Takes): Remark[] {
  const { game, item, costs = {} } = input;
  const byOurs = (kind: "link" | "push" | "wall"): boolean => takes(kind) && costs[kind] === undefined;
  const pushesOrAllies = byOurs("push") || takes("alliance");
  return held(
    game === "super" && (pushesOrAllies || byOurs("wall") || takes("deflect")) && say.superWholeCosts(),
    hasBellyGear(input) && pushesOrAllies && say.gearOnPushes(),
    isEarly(game) && byOurs("push") && say.plainPush(),
    item === "tight-belt" && (byOurs("link") || byOurs("wall")) && say.tightBelt(),
  );
}

export interface TripFacts extends BellyOutcome {
  leftOut: readonly number[];
}

/** `other` is the same trip by the other figures: it shows which actions the sources disagree on forbidding. */
function hungerNotes({ game, actions }: BellyInput, trip: TripFacts, other: TripFacts): Remark[] {
  const kindsLeftOut = ({ leftOut }: TripFacts): DungeonActionKind[] => [
    ...new Set(actions.filter((_, index) => leftOut[index]).map(({ kind }) => kind)),
  ];
  const total = trip.leftOut.reduce((sum, count) => sum + count, 0);
  const isDisputed = [trip, other].flatMap(kindsLeftOut).some((kind) => kind !== "run" || game !== "rescue-team");
  return held(
    total > 0 && say.forbiddenWhenEmpty({ kinds: kindsLeftOut(trip), count: total }),
    isDisputed && (game === "rescue-team" ? say.disputedLinks() : say.unconfirmedBans()),
    trip.hpLost > 0 && say.hungerOnly(),
    !isEarly(game) && Boolean(trip.emptiesAt) && say.emptyingAction(),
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

export function tripNotes(input: BellyInput, figures: DungeonFigures, trip: TripFacts, other: TripFacts): Remark[] {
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
      mayGrow && say.fullWhenRounded(),
      mayGrow && game !== "super" && trip.size === 200 && say.largestBelly(),
      !isEarly(game) && !Number.isInteger(trip.belly) && say.unknownRounding(),
    ),
  ];
}

export function foodNotes(input: FoodInput, figures: DungeonFigures, { meals }: FoodOutcome): Remark[] {
  const eats = Boolean(meals);
  return [
    ...held(eats && say.mealTiming()),
    ...(input.steps > 0 ? rateNotes(input, figures) : []),
    ...mealNotes(eats ? [input] : []),
  ];
}

export function speedNotes(input: SpeedInput, { stage, turns }: SpeedOutcome, doFiguresDiffer: boolean): Remark[] {
  const { game = "rescue-team", boosts, drops, paralysed, otherBoosts } = input;
  return held(
    doFiguresDiffer && say.extraActions(),
    Boolean(boosts || drops) && turns > 0 && say.stageLasts(),
    stage === 0 && turns > 0 && say.slowedTurns(),
    !isEarly(game) && Boolean(boosts || drops || paralysed || otherBoosts) && say.stageStacking(),
  );
}
