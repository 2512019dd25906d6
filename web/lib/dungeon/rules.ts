import { unwrap } from "../core.js";
import { noted, type Remark } from "../remarks.js";
import { parse } from "../schema.js";
import { type DungeonCore, loadDungeonCore } from "./core.js";
import {
  bellySchema,
  foodOf,
  foodSchema,
  legOf,
  mealOf,
  optionsSchema,
  speedSchema,
  speedsSchema,
  startOf,
} from "./input.js";
import { foodNotes, speedNotes, tripNotes } from "./notes.js";
import { dungeonRemarks } from "./remarks.js";
import type {
  AccuracyEdge,
  BellyInput,
  BellyOutcome,
  BellyResult,
  Compared,
  DungeonFigures,
  DungeonOptions,
  DungeonRules,
  FoodInput,
  FoodOutcome,
  FoodResult,
  SpeedInput,
  SpeedOutcome,
  SpeedResult,
} from "./types.js";
import { actionNames, isEarly, slugsOf } from "./vocabulary.js";
import { foodWords, speedWords, tripWords } from "./words.js";

const otherThan = (figures: DungeonFigures): DungeonFigures => (figures === "measured" ? "bulbapedia" : "measured");

/** Puts an outcome into words, and the other figures' too if it reads differently. */
function compared<Outcome>(
  figures: DungeonFigures,
  [ours, theirs]: [Outcome, Outcome],
  words: (outcome: Outcome) => string,
  notes: Remark[],
): Outcome & Compared<Outcome> {
  const text = `${words(ours)}.`;
  if (words(theirs) === words(ours)) return { ...ours, other: null, ...noted(...notes), text };
  const other = { figures: otherThan(figures), ...theirs };
  const difference = dungeonRemarks.otherFigures({ figures: other.figures, outcome: words(theirs) });
  return { ...ours, other, ...noted(difference, ...notes), text };
}

function belly(core: DungeonCore, figures: DungeonFigures, input: BellyInput): BellyResult {
  const legs = input.actions.map(legOf);
  const travel = (by: DungeonFigures) => {
    const report = unwrap(core.travel(startOf(input, by), legs));
    const { belly, size, hp = null, hpLost, actions, emptiesAt = null, faintsAt = null } = report;
    const outcome: BellyOutcome = { belly, size, hp, hpLost, actions, emptiesAt, faintsAt };
    return { report, outcome, facts: { ...outcome, leftOut: report.forbidden } };
  };
  const [ours, theirs] = [travel(figures), travel(otherThan(figures))];
  const { shownBelly, spent, warningsAt, forbidden, points } = ours.report;
  const { leader } = startOf(input, figures);
  const kinds = slugsOf(actionNames).filter((kind) => kind !== "alliance" || input.game === "super");
  const notes = tripNotes(input, figures, ours.facts, theirs.facts);
  return {
    ...compared(figures, [ours.outcome, theirs.outcome], tripWords, notes),
    shownBelly: isEarly(input.game) ? shownBelly : null,
    spent,
    warningsAt: [...warningsAt],
    forbiddenWhenEmpty: kinds.filter((kind) => core.isForbiddenWhenEmpty(leader, kind)),
    leftOut: [...forbidden],
    points: points.map((point) => ({ ...point, hp: input.hp === undefined ? null : input.hp - point.hpLost })),
  };
}

function food(core: DungeonCore, figures: DungeonFigures, input: FoodInput): FoodResult {
  const provide = (by: DungeonFigures): FoodOutcome => {
    const { meals = null, ...rest } = unwrap(core.provisionsFor(startOf(input, by), input.steps, mealOf(input)));
    return { meals, ...rest };
  };
  const ours = provide(figures);
  const words = (outcome: FoodOutcome): string => foodWords(outcome, input.steps, foodOf(input));
  return compared(figures, [ours, provide(otherThan(figures))], words, foodNotes(input, figures, ours));
}

function speed(core: DungeonCore, figures: DungeonFigures, input: SpeedInput): SpeedResult {
  const { baseStage = 1, boosts = 0, drops = 0, paralysed = false, otherBoosts = 0, steps = 0 } = input;
  const { route = [{ kind: "step", count: steps }] } = input;
  const haste = { baseStage, boosts, drops, isParalysed: paralysed, otherBoosts };
  const legs = route.map(({ kind, count = 1 }) => ({ count, isWalking: kind === "step" || kind === "wait" }));
  const pace = (by: DungeonFigures): SpeedOutcome => unwrap(core.paceOf(by, haste, legs));
  const [ours, theirs] = [pace(figures), pace(otherThan(figures))];
  return compared(figures, [ours, theirs], speedWords, speedNotes(input, ours, ours.turns !== theirs.turns));
}

const edgeWords: Record<AccuracyEdge["favours"], string> = {
  attacker: "Speed favours the attacker: its moves land more often.",
  defender: "Speed favours the defender: it evades more often.",
  neither: "Speed favours neither side.",
};

function accuracyEdge(core: DungeonCore, { attacker, defender }: { attacker: number; defender: number }): AccuracyEdge {
  const edge = unwrap(core.speedEdge(attacker, defender));
  const favours = edge > 0 ? "attacker" : edge < 0 ? "defender" : "neither";
  return { favours, ...noted(dungeonRemarks.noAccuracyFormula()), text: edgeWords[favours] };
}

export async function open(options: DungeonOptions = {}): Promise<DungeonRules> {
  const { figures } = parse(optionsSchema, options);
  const core = await loadDungeonCore();
  return {
    figures,
    belly: (input) => belly(core, figures, parse(bellySchema, input)),
    food: (input) => food(core, figures, parse(foodSchema, input)),
    speed: (input) => speed(core, figures, parse(speedSchema, input)),
    accuracyEdge: (speeds) => accuracyEdge(core, parse(speedsSchema, speeds)),
  };
}
