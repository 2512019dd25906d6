import type { Leg, Meal, Start } from "#core/dungeon";
import type { Remark } from "../remarks.js";
import {
  decimal,
  flag,
  leftToCore,
  list,
  oneOf,
  orElse,
  record,
  type Schema,
  sparse,
  unless,
  whole,
} from "../schema.js";
import { dungeonRemarks } from "./remarks.js";
import type {
  BellyInput,
  DungeonAction,
  DungeonFigures,
  DungeonFood,
  DungeonLeader,
  DungeonMeal,
  FoodInput,
  SpeedInput,
} from "./types.js";
import {
  actionNames,
  figuresNames,
  foodNames,
  gameNames,
  itemNames,
  matchNames,
  routeNames,
  slugsOf,
} from "./vocabulary.js";

/** Checks the API's input, and puts it in the core's shape. What depends on the game is left to the core. */

export const mostLegs = 500;

const game = oneOf(slugsOf(gameNames));
const amount = decimal(0, 200, 0.001);

export const optionsSchema: Schema<{ figures: DungeonFigures }> = record({
  figures: orElse(oneOf(slugsOf(figuresNames)), "bulbapedia"),
});

const leaderEntries = {
  game,
  belly: leftToCore(0.001),
  size: whole(1, 200),
  item: oneOf(slugsOf(itemNames)),
  energySaver: flag,
  gluttony: flag,
  survivalist: flag,
  emeras: whole(0, 8),
  costs: sparse({ action: amount, link: amount, push: amount, wall: amount }),
};

const mealEntries = {
  food: oneOf(slugsOf(foodNames)),
  matches: list(oneOf(slugsOf(matchNames)), 2, 1),
  restores: amount,
  raises: whole(0, 200),
};

type Objection = [key: string, problem: Remark] | undefined;

const strayMatches = ({ food, matches }: DungeonMeal): Objection =>
  matches && food !== "gummi" ? ["matches", dungeonRemarks.gummiOnly()] : undefined;

const kindOfKey = { moves: "link", participants: "alliance", food: "eat", restores: "eat", raises: "eat" };

function strayKey(action: DungeonAction): Objection {
  const stray = Object.entries(kindOfKey).find(([key, kind]) => key in action && action.kind !== kind);
  return stray ? [stray[0], dungeonRemarks.wrongActionKind({ kind: stray[1] })] : strayMatches(action);
}

const actionEntries = {
  kind: oneOf(slugsOf(actionNames)),
  count: leftToCore(),
  moves: whole(2, 4),
  participants: whole(1, 8),
  ...mealEntries,
};

export const bellySchema: Schema<BellyInput> = sparse(
  { ...leaderEntries, hp: whole(1, 999), actions: list(unless(sparse(actionEntries, ["kind"]), strayKey), mostLegs) },
  ["game", "actions"],
);

export const foodSchema: Schema<FoodInput> = unless(
  sparse({ ...leaderEntries, ...mealEntries, steps: whole(0, 10_000_000) }, ["game", "steps"]),
  strayMatches,
);

const routeCount = whole(0, 1_000_000);

export const speedSchema: Schema<SpeedInput> = unless(
  sparse({
    game,
    baseStage: whole(0, 4),
    boosts: whole(0, 5),
    drops: whole(0, 5),
    paralysed: flag,
    otherBoosts: whole(0, 4),
    route: list(sparse({ kind: oneOf(slugsOf(routeNames)), count: routeCount }, ["kind"]), mostLegs),
    steps: routeCount,
  }),
  ({ route, steps }) => (route && steps !== undefined ? ["steps", dungeonRemarks.notWithRoute()] : undefined),
);

export const speedsSchema: Schema<{ attacker: number; defender: number }> = record({
  attacker: whole(1, 255),
  defender: whole(1, 255),
});

export function startOf(given: DungeonLeader & { hp?: number }, figures: DungeonFigures): Start {
  const { game, item = "none", size = 100, belly = size, hp, costs = {} } = given;
  const leader = {
    game,
    figures,
    item,
    hasEnergySaver: given.energySaver ?? false,
    hasGluttony: given.gluttony ?? false,
    hasSurvivalist: given.survivalist ?? false,
    hugeMealEmeras: given.emeras ?? 0,
    costs: { action: costs.action, link: costs.link, push: costs.push, wall: costs.wall },
  };
  return { leader, belly, size, hp };
}

export const foodOf = ({ food, restores }: DungeonMeal): DungeonFood =>
  food ?? (restores === undefined ? "apple" : "own");

export function mealOf(meal: DungeonMeal): Meal {
  return { food: foodOf(meal), matches: meal.matches ?? [], restores: meal.restores, raises: meal.raises };
}

export function legOf(action: DungeonAction): Leg {
  const { kind, count = 1, moves = 2, participants = 1 } = action;
  return { kind, count, size: kind === "link" ? moves : participants, meal: mealOf(action) };
}
