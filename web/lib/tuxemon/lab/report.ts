import { formatChance, formatNumber, plural } from "../../format.js";
import { aim } from "./tallies.js";
import type { DivisorSearch, FightLength, HeatMap, Standing, Study, Survey } from "./types.js";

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
export const formatCount = (count: number): string => count.toLocaleString("en");

export const coverage = ({ pairs, allPairs }: Survey): string =>
  pairs < allPairs ? `${formatCount(pairs)} of ${formatCount(allPairs)} pairs` : `all ${formatCount(pairs)} pairs`;

export const lengthSentence = (survey: Survey): string =>
  `At level ${survey.level} a fight lasts ${plural(rounded(survey.meanTurns, 2), "turn")} on average (median ${survey.medianTurns}), ` +
  `beside an aim of ${aim}; ${formatChance(survey.nearAim)} last ${aim - 1} to ${aim + 1}. Over ${coverage(survey)}.`;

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

function winTable(title: string, noun: string, own: readonly Standing[], base?: readonly Standing[]): LabTable {
  const baseRates = new Map(base?.map(({ slug, winRate }) => [slug, winRate]));
  function comparison({ slug, winRate }: Standing): Cell[] {
    const before = baseRates.get(slug);
    return before === undefined ? [missing, missing] : [percent(before), percent(winRate - before)];
  }
  return {
    title,
    headings: [noun, "Win %", ...(base ? ["Base %", "Change"] : []), "Fights"],
    rows: [...own]
      .sort((first, second) => second.winRate - first.winRate)
      .map((row) => [row.name, percent(row.winRate), ...(base ? comparison(row) : []), row.fights]),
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

export type TableName = "levels" | "species" | "outliers" | "longest" | "shapes" | "shapeMap" | "types" | "typeMap";

export function tablesOf({ survey, byLevel, base }: Study): Record<TableName, LabTable> {
  return {
    levels: levelTable("Fight length by level", byLevel, base?.byLevel),
    species: winTable("Win rate by species", "Species", survey.species, base?.survey.species),
    outliers: winTable("Outliers", "Species", survey.outliers, base?.survey.species),
    longest: {
      title: "Longest fights",
      headings: ["Species", "Against", "Mean turns"],
      rows: survey.longest.map(({ a, b, meanTurns }) => [a, b, rounded(meanTurns, 1)]),
    },
    shapes: winTable("Win rate by shape", "Shape", survey.shapes.groups, base?.survey.shapes.groups),
    shapeMap: heatTable("Shape against shape", "Shape", survey.shapes),
    types: winTable("Win rate by type", "Type", survey.types.groups, base?.survey.types.groups),
    typeMap: heatTable("Type against type", "Type", survey.types),
  };
}
