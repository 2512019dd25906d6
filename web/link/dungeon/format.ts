import { open } from "../../lib/dungeon/rules.js";
import type { AccuracyEdge, BellyResult, DungeonRules, FoodResult, SpeedResult } from "../../lib/dungeon/types.js";
import { figuresNames, gameNames, itemNames, slugsOf } from "../../lib/dungeon/vocabulary.js";
import { InputError } from "../../lib/input-error.js";
import type { LinkFormat } from "../format.js";
import { each, type Keys, readGroup } from "../keys.js";
import type { Scenario } from "../scenario.js";
import { cellsOf, legInput, mealInput, readLegs } from "./legs.js";
import { isMissingFigure, orMissing } from "./missing-figure.js";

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

const keys: Keys = {
  // The embed's `stats` card opens the view of its own name, which shows the trip.
  view: ["trip", "speed", "stats"],
  ...gameKey,
  figures: slugsOf(figuresNames),
  ...hpKey,
  ...leaderKeys,
  actions: "text",
  steps: "number",
  food: "text",
  ...hasteKeys,
  route: "text",
  ...speedKeys,
  // Unused, but a wiki adds its page's title under this key.
  a: "text",
};

const earlyExample = "step:600,link:5:4,eat:1:apple,step:500";

/** A trip for each game that needs no figure from the user. */
export const exampleTrips: Readonly<Record<string, string>> = {
  "rescue-team": earlyExample,
  explorers: earlyExample,
  gates: "step:600,attack:40",
  super: "step:300,push:4,alliance:2:3,step:100",
  dx: "step:400,eat:2:oran-berry,step:160",
};

const defaults: Scenario = {
  view: "trip",
  game: "rescue-team",
  figures: "bulbapedia",
  hp: "60",
  item: "none",
  actions: earlyExample,
  steps: "2000",
  food: "apple",
  route: "step:20,attack:3",
  attacker: "60",
  defender: "45",
};

const parts: Record<string, string> = { restores: "the Belly restored", raises: "the size gained" };

/** A list is one key, so a problem inside it says where it is: "(leg 2) count must be…". */
function locating<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || isMissingFigure(error)) throw error;
    const [, key, index, part = ""] = error.field.match(/^(actions|route)\.(\d+)\.(\w+)/) ?? [];
    const mealPart = error.field.match(/^(matches|restores|raises|surplus)\b/)?.[0];
    const said = (name: string): string =>
      name === "surplus" ? "has too many parts" : `${parts[name] ?? name} ${error.problem}`;
    if (key) throw new InputError(key, `(leg ${Number(index) + 1}) ${said(part)}`);
    throw mealPart ? new InputError("food", `(the meal) ${said(mealPart)}`) : error;
  }
}

/** The reverse of `locating`: the index of the leg at fault, and the problem without it. */
export function locatedIn(problem = ""): { index?: number; problem: string } {
  const [, leg, rest = problem] = problem.match(/^\((?:leg (\d+)|the meal)\) (.*)$/s) ?? [];
  return { index: leg === undefined ? undefined : Number(leg) - 1, problem: rest };
}

export async function openDungeonLink(): Promise<DungeonLink> {
  const [bulbapedia, measured] = await Promise.all([open(), open({ figures: "measured" })]);
  const rules = ({ figures }: Scenario): DungeonRules => (figures === "measured" ? measured : bulbapedia);
  const legs = (text = ""): object[] => readLegs(text).map(legInput);
  // The API checks what it is given, so a scenario's loose values are passed as they are.
  const asking =
    <Result>(call: (rules: DungeonRules) => (input: never) => Result, input: (scenario: Scenario) => object) =>
    (scenario: Scenario): Result =>
      locating(() => call(rules(scenario))(input(scenario) as never));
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
  const answers = { belly, food, speed, accuracyEdge };
  // A missing figure is no mistake in the link: the page asks for it.
  const checks = Object.values(answers).map(
    (answer) => (scenario: Scenario) => orMissing<unknown>(() => answer(scenario)),
  );
  return { keys, defaults, checks, ...answers };
}
