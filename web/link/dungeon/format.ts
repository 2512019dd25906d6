import type { AccuracyEdge, BellyResult, DungeonRules, FoodResult, SpeedResult } from "../../lib/dungeon/types.js";
import {
  actionNames,
  figuresNames,
  foodNames,
  gameNames,
  itemNames,
  skillNames,
  slugsOf,
} from "../../lib/dungeon/vocabulary.js";
import { renamingFields } from "../../lib/input-error.js";
import { titleCase } from "../../lib/names.js";
import { load } from "../../lib/registry.js";
import { type LinkFormat, linkFormat, type Topic } from "../format.js";
import { each, type Keys, readGroup } from "../keys.js";
import type { Scenario } from "../scenario.js";
import { cellsOf, legInput, mealInput, readLegs } from "./legs.js";
import { orMissing } from "./missing-figure.js";

/** The rule set's link keys, and the API's answers to a scenario. */
export interface DungeonLink extends LinkFormat {
  belly(scenario: Scenario): BellyResult;
  food(scenario: Scenario): FoodResult;
  speed(scenario: Scenario): SpeedResult;
  accuracyEdge(scenario: Scenario): AccuracyEdge;
}

const gameKey: Keys = { game: slugsOf(gameNames) };

export const leaderKeys: Keys = {
  ...gameKey,
  belly: "number",
  size: "number",
  item: slugsOf(itemNames),
  energySaver: "flag",
  gluttony: "flag",
  survivalist: "flag",
  emeras: "number",
  ...each("costs", ["action", "link", "push", "wall"], "number"),
};

export const hasteKeys: Keys = {
  ...gameKey,
  baseStage: "number",
  boosts: "number",
  drops: "number",
  paralysed: "flag",
  otherBoosts: "number",
};

const hpKey: Keys = { hp: "number" };
const speedKeys: Keys = { attacker: "number", defender: "number" };

const earlyExample = "step:600,link:5:4,eat:1:apple,step:500";

/** A trip for each game that needs no figure from the user. */
export const exampleTrips: Readonly<Record<string, string>> = {
  "rescue-team": earlyExample,
  explorers: earlyExample,
  gates: "step:600,attack:40",
  super: "step:300,push:4,alliance:2:3,step:100",
  dx: "step:400,eat:2:oran-berry,step:160",
};

/** A meal is one key, whose problems the API gives by the meal's own fields. */
const inMeal = (field: string): string => field.replace(/^(matches|restores|raises|surplus)\b/, "food.0.$1");

const namesIn = (names: Readonly<Record<string, string>>) => ({
  nameOf: (slug: string): string => (Object.hasOwn(names, slug) ? (names[slug] as string) : titleCase(slug)),
});

export async function openDungeonLink(): Promise<DungeonLink> {
  const [bulbapedia, measured] = await Promise.all([load("dungeon"), load("dungeon", { figures: "measured" })]);
  const rules = ({ figures }: Scenario): DungeonRules => (figures === "measured" ? measured : bulbapedia);
  const legs = (text = ""): object[] => readLegs(text).map(legInput);
  // The API checks what it is given, so a scenario's loose values are passed as they are.
  const asking =
    <Result>(call: (rules: DungeonRules) => (input: never) => Result, input: (scenario: Scenario) => object) =>
    (scenario: Scenario): Result =>
      renamingFields(inMeal, () => call(rules(scenario))(input(scenario) as never));
  const group = (scenario: Scenario, wanted: Keys): object => readGroup(scenario, "", wanted);

  const belly = asking(
    (rules) => rules.belly,
    (scenario) => ({ ...group(scenario, { ...leaderKeys, ...hpKey }), actions: legs(scenario.actions) }),
  );
  const food = asking(
    (rules) => rules.food,
    (scenario) => ({
      ...group(scenario, { ...leaderKeys, steps: "number" }),
      ...mealInput(cellsOf(scenario.food ?? "")),
    }),
  );
  const speed = asking(
    (rules) => rules.speed,
    (scenario) => ({ ...group(scenario, hasteKeys), route: legs(scenario.route) }),
  );
  const accuracyEdge = asking(
    (rules) => rules.accuracyEdge,
    (scenario) => group(scenario, speedKeys),
  );

  const edition: Topic = {
    // `a` is unused, but a wiki adds its page's title under that key.
    keys: { ...gameKey, figures: slugsOf(figuresNames), a: "text" },
    defaults: { game: "rescue-team", figures: "bulbapedia" },
  };
  const trip: Topic = {
    keys: { ...hpKey, ...leaderKeys, actions: "text", steps: "number", food: "text" },
    defaults: { hp: "60", item: "none", actions: earlyExample, steps: "2000", food: "apple" },
    // A missing figure is no mistake in the link: the page asks for it.
    check: (scenario) => [belly, food].map((answer) => orMissing<unknown>(() => answer(scenario))),
  };
  const pace: Topic = {
    keys: { ...hasteKeys, route: "text", ...speedKeys },
    defaults: { route: "step:20,attack:3", attacker: "60", defender: "45" },
    check: (scenario) => [speed, accuracyEdge].map((answer) => orMissing<unknown>(() => answer(scenario))),
  };
  const tripView = { reads: ["figures", trip] };
  const format = linkFormat({
    topics: [edition, trip, pace],
    // The embed's `stats` card opens the view of its own name, which shows the trip.
    views: { trip: tripView, speed: { reads: ["figures", pace] }, stats: tripView },
    conditions: ["figures", "item", ...Object.keys(skillNames), "emeras", "costs", "paralysed"],
    wording: {
      labels: {
        ...skillNames,
        hp: "HP",
        belly: "Belly",
        size: "Belly size",
        item: "held item",
        emeras: "Huge Meal emeras",
        actions: "the trip",
        route: "the route",
        baseStage: "the species’ stage",
        otherBoosts: "lasting boosts",
        attacker: "attacker’s Speed",
        defender: "defender’s Speed",
        "costs.action": "cost of any action",
        "costs.link": "extra cost of a link",
        "costs.push": "cost of a push",
        "costs.wall": "cost of a step in a wall",
      },
      names: {
        game: namesIn(gameNames),
        item: namesIn(itemNames),
        actions: namesIn(actionNames),
        food: namesIn(foodNames),
      },
      phrases: { figures: (figures) => `${figures} figures` },
    },
  });
  return { ...format, belly, food, speed, accuracyEdge };
}
