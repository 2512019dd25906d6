import { formatChance, formatNumber, formatRange, plural } from "../../format.js";
import { aim } from "./tallies.js";
import type { DivisorSearch, FightLength, HeatMap, SpeciesStanding, Standing, Study, Survey } from "./types.js";

/** The findings as sentences and plain tables, for the page and the command alike. */

export type Cell = string | number;

export interface LabTable {
  title: string;
  headings: string[];
  rows: Cell[][];
}

/** In place of a figure that the sample does not have. */
export const missing = "–";

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));
const percent = (share: number): number => rounded(share * 100, 1);
/** Never 0 or 100 unless it is so. */
const rate = (share: number): number =>
  share > 1e-9 && share < 1 - 1e-9 ? Math.min(99.9, Math.max(0.1, percent(share))) : percent(share);
export const formatCount = (count: number): string => count.toLocaleString("en");

export const coverage = ({ pairs, allPairs }: Survey): string =>
  pairs < allPairs ? `${formatCount(pairs)} of ${formatCount(allPairs)} pairs` : `all ${formatCount(pairs)} pairs`;

export const rankingCoverage = (survey: Survey): string =>
  coverage(survey) +
  (survey.focused > 0 ? `, and ${formatCount(survey.focused)} more where the ranking was unsure` : "");

export function outlierSentence({ outliers, undecided }: Survey): string {
  const far = "more than two standard deviations from the mean";
  const open = `${formatCount(undecided)} ${outliers.length > 0 ? "more " : ""}species may or may not be`;
  if (outliers.length > 0) return `The whole range of each is ${far}.${undecided > 0 ? ` ${open}.` : ""}`;
  return undecided > 0 ? `None can be told yet: ${open} ${far}.` : `No win rate is ${far}.`;
}

/** Past this many, a list of who may be first says nothing. */
const mostNamed = 5;

/** Names the strongest only as far as the intervals do. */
export function leaderSentence({ species, allPairs }: Survey): string {
  const haveAllFought = (species.length * (species.length - 1)) / 2 >= allPairs;
  if (!haveAllFought)
    return `The strongest cannot be told yet: only ${formatCount(species.length)} species have fought.`;
  const names = species.filter(({ bestPlace }) => bestPlace === 1).map(({ name }) => name);
  if (names.length > mostNamed) return `Any of ${formatCount(names.length)} species may be the strongest.`;
  return `The strongest is ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names)}.`;
}

export const lengthSentence = (survey: Survey): string =>
  `At level ${survey.level} a fight lasts ${plural(rounded(survey.meanTurns, 2), "turn")} on average ` +
  `(median ${survey.medianTurns}), beside an aim of ${aim}; ` +
  `${formatChance(survey.nearAim)} last ${aim - 1} to ${aim + 1}. Over ${coverage(survey)}.`;

export const divisorSentence = ({ damageDivisor, length }: DivisorSearch): string =>
  `A divisor of ${damageDivisor} comes closest to ${aim} turns at level ${length.level}: ` +
  `${formatNumber(length.meanTurns)} on average, over ${formatCount(length.pairs)} pairs.`;

export function levelTable(title: string, own: readonly FightLength[], base?: readonly FightLength[]): LabTable {
  const inBase = (index: number): Cell => (base?.[index] ? rounded(base[index].meanTurns, 2) : missing);
  return {
    title,
    headings: ["Level", "Mean turns", ...(base ? ["Base game"] : []), "Median", "2–4 turns %", "Unresolved %", "Pairs"],
    rows: own.map((row, index) => [
      row.level,
      rounded(row.meanTurns, 2),
      ...(base ? [inBase(index)] : []),
      row.medianTurns,
      percent(row.nearAim),
      percent(row.unresolved),
      row.pairs,
    ]),
  };
}

const rangeHeadings = ["Win %", "At least %", "At most %"];
const rangeCells = ({ winRate, least, most }: Standing): Cell[] => [winRate, least, most].map(rate);

const comparison = (now: number, before?: number): Cell[] =>
  before === undefined ? [missing, missing] : [rate(before), percent(now - before)];

function groupTable(title: string, noun: string, own: HeatMap, base?: HeatMap): LabTable {
  const baseRates = new Map(base?.groups.map(({ slug, winRate }) => [slug, winRate]));
  return {
    title,
    headings: [noun, ...rangeHeadings, ...(base ? ["Base %", "Change"] : []), "Fights"],
    rows: [...own.groups]
      .sort((first, second) => second.winRate - first.winRate)
      .map((row) => [
        row.name,
        ...rangeCells(row),
        ...(base ? comparison(row.winRate, baseRates.get(row.slug)) : []),
        row.fights,
      ]),
  };
}

const speciesTable = (title: string, species: readonly SpeciesStanding[]): LabTable => ({
  title,
  headings: ["Species", ...rangeHeadings, "Place", "Fights"],
  rows: species.map((row) => [row.name, ...rangeCells(row), formatRange(row.bestPlace, row.worstPlace), row.fights]),
});

/** From the fair samples alone: the two races follow different species, which would show as changes. */
function changeTable(own: Survey, base?: Survey): LabTable {
  const sampled = (survey?: Survey): SpeciesStanding[] => survey?.species.filter((row) => row.sample.fights > 0) ?? [];
  const baseRates = new Map(sampled(base).map(({ slug, sample }) => [slug, sample.winRate]));
  const size = ({ slug, sample }: SpeciesStanding): number => Math.abs(sample.winRate - (baseRates.get(slug) ?? -2));
  return {
    title: "Change from the base game",
    headings: ["Species", "Mod %", "Base %", "Change", "Fights"],
    rows: sampled(base && own)
      .sort((first, second) => size(second) - size(first))
      .map(({ slug, name, sample }) => [
        name,
        rate(sample.winRate),
        ...comparison(sample.winRate, baseRates.get(slug)),
        sample.fights,
      ]),
  };
}

const heatTable = (title: string, noun: string, { groups, cells }: HeatMap): LabTable => ({
  title,
  headings: [noun, ...groups.map(({ name }) => name)],
  rows: groups.map(({ name }, row) => [
    name,
    ...(cells[row] ?? []).map((rate) => (rate === null ? missing : Math.round(rate * 100))),
  ]),
});

export type TableName =
  "levels" | "species" | "outliers" | "changes" | "longest" | "shapes" | "shapeMap" | "types" | "typeMap";

export function tablesOf({ survey, byLevel, base }: Study): Record<TableName, LabTable> {
  return {
    levels: levelTable("Fight length by level", byLevel, base?.byLevel),
    species: speciesTable("Win rate by species", survey.species),
    outliers: speciesTable("Outliers", survey.outliers),
    changes: changeTable(survey, base?.survey),
    longest: {
      title: "Longest fights",
      headings: ["Species", "Against", "Mean turns"],
      rows: survey.longest.map(({ a, b, meanTurns }) => [a, b, rounded(meanTurns, 1)]),
    },
    shapes: groupTable("Win rate by shape", "Shape", survey.shapes, base?.survey.shapes),
    shapeMap: heatTable("Shape against shape", "Shape", survey.shapes),
    types: groupTable("Win rate by type", "Type", survey.types, base?.survey.types),
    typeMap: heatTable("Type against type", "Type", survey.types),
  };
}
