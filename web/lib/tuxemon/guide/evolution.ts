import { formatChance } from "../../format.js";
import { titleCase } from "../../names.js";
import type { Remark } from "../../remarks.js";
import type { Dex } from "../dex.js";
import { statNames } from "../vocabulary.js";
import type { EvolutionComparison, EvolutionCondition, EvolutionRecord } from "../world/records.js";
import { joined, type Phrase, refIn, say } from "./refs.js";
import { guideNotes } from "./remarks.js";
import type { GuideEvolution, GuideSentence } from "./types.js";

const comparisons: Record<EvolutionComparison, string> = {
  equals: "equal to",
  not_equals: "other than",
  greater_than: "above",
  less_than: "below",
  greater_or_equal: "at least",
  less_or_equal: "at most",
};

function variableWords(key: string, value: string): string {
  if (key === "daytime") return value === "true" ? "by day" : "at night";
  return key === "season" ? `in ${value}` : `when the game’s “${key}” is “${value}”`;
}

const weightOf = ({ conditions = [] }: EvolutionRecord, item: string): number | undefined =>
  conditions.find((each) => each.kind === "item")?.weights[item];

/** The chance that an item picks this way, where the species has others that name it. */
type ItemChance = (weights: number[], own: number) => number;

interface Scene {
  dex: Dex;
  /** The species' ways, this one included. */
  ways: readonly EvolutionRecord[];
  chanceOf?: ItemChance;
}

function itemWords({ dex, ways, chanceOf }: Scene, slug: string, weight: number): Phrase {
  const item = refIn("item", dex.items, slug);
  const weights = ways.flatMap((way) => weightOf(way, slug) ?? []);
  return chanceOf && weights.length > 1 ? say`${item} (${formatChance(chanceOf(weights, weight))} of the time)` : item;
}

function conditionWords(scene: Scene, condition: EvolutionCondition): Phrase {
  const { dex } = scene;
  switch (condition.kind) {
    case "item": {
      const items = Object.entries(condition.weights).map(([slug, weight]) => itemWords(scene, slug, weight));
      return say`on using ${joined(items, " or ")}`;
    }
    case "variable":
      return variableWords(condition.key, condition.value);
    case "bond":
      return `with its bond ${comparisons[condition.comparison]} ${condition.value}`;
    case "stats": {
      const { stat, comparison, target } = condition;
      const other = typeof target === "number" ? target : `its ${statNames[target]}`;
      return `with its ${statNames[stat]} ${comparisons[comparison]} ${other}`;
    }
    case "party": {
      const members = Object.entries(condition.species).map(
        ([slug, count]) => say`${count > 1 ? `${count} of ` : ""}${refIn("species", dex.species, slug)}`,
      );
      return say`with ${joined(members, " and ")} in the party`;
    }
    case "gender":
      return `if it is ${condition.gender}`;
    case "element":
      return say`while its type is ${refIn("type", dex.types, condition.type)}`;
    case "taste": {
      const warm = condition.warm ? [refIn("taste", dex.warmTastes, condition.warm)] : [];
      const cold = condition.cold ? [refIn("taste", dex.coldTastes, condition.cold)] : [];
      return say`if its taste is ${joined([...warm, ...cold], " and ")}`;
    }
    case "tech":
      return say`if any member of the party knows ${refIn("technique", dex.moves, condition.technique)}`;
    case "inside":
      return condition.inside ? "indoors" : "outdoors";
    case "steps":
      return `after ${condition.steps} steps`;
    default:
      return `on a condition that is not read (${titleCase((condition as { kind: string }).kind)})`;
  }
}

const isByItem = ({ conditions = [] }: EvolutionRecord): boolean => conditions.some(({ kind }) => kind === "item");

function whenOf(scene: Scene, way: EvolutionRecord): GuideSentence {
  const { level, conditions = [] } = way;
  const byItem = isByItem(way);
  const start = level ? [`${byItem ? "from" : "at"} level ${level}`] : byItem ? [] : ["on a level-up"];
  return joined([...start, ...conditions.map((condition) => conditionWords(scene, condition))]);
}

/** The ways of every species that is joined to this one by any, earlier stages first. */
export function lineOf(evolutions: readonly EvolutionRecord[], slug: string): EvolutionRecord[] {
  const family = new Set([slug]);
  for (const member of family) {
    for (const { species, into } of evolutions)
      if (species === member || into === member) family.add(species).add(into);
  }
  const ways = evolutions.filter(({ species }) => family.has(species));
  const order = new Set([...family].filter((member) => !ways.some(({ into }) => into === member)));
  for (const member of order) for (const { species, into } of ways) if (species === member) order.add(into);
  // A line that is a circle has no first stage.
  return [...new Set([...order, ...family])].flatMap((member) => ways.filter(({ species }) => species === member));
}

export const evolutionsOf = (dex: Dex, line: readonly EvolutionRecord[], chanceOf?: ItemChance): GuideEvolution[] =>
  line.map((way) => ({
    from: refIn("species", dex.species, way.species),
    into: refIn("species", dex.species, way.into),
    level: way.level ?? null,
    when: whenOf({ dex, chanceOf, ways: line.filter(({ species }) => species === way.species) }, way),
    from2025: way.otherRevision === true,
  }));

export const evolutionNotes = (line: readonly EvolutionRecord[]): (Remark | false)[] =>
  line.flatMap(({ species, otherRevision = false, conditions = [] }) => [
    line.filter((way) => way.species === species && !isByItem(way)).length > 1 && guideNotes.firstWay(),
    otherRevision && guideNotes.rowsOf2025(),
    ...conditions.flatMap((each) => [
      each.kind === "steps" && guideNotes.stepsUntested(),
      each.kind === "inside" && guideNotes.insideUntold(),
      each.kind === "variable" && each.key === "season" && guideNotes.seasons(),
      each.kind === "variable" && each.key === "daytime" && guideNotes.daytime(),
    ]),
  ]);
