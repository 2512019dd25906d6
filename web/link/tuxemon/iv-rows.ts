import type { FoundIvs } from "../../lib/tuxemon/game/iv-finder.js";
import { stats } from "../../lib/tuxemon/vocabulary.js";
import { type Changes, clearing, type Scenario, splitList } from "../scenario.js";
import { readingColumns } from "./iv-finder.js";

/** One reading as typed, in the order of `readingColumns`. */
export type Row = readonly string[];

export const rowsOf = (text: string): Row[] => splitList(text).map((row) => row.split(":"));

/** A row that is all blank keeps a colon, so that it stays on the page. */
export const writtenRows = (rows: readonly Row[]): string | undefined =>
  rows.map((row) => row.join(":").replace(/:+$/, "") || ":").join() || undefined;

export const cellOf = (row: Row, column: string): string => row[readingColumns.indexOf(column)] ?? "";

const withCells = (row: Row, cells: Changes): Row => readingColumns.map((each) => cells[each] ?? cellOf(row, each));

export const withCell = (rows: readonly Row[], index: number, column: string, text: string): Row[] =>
  rows.map((row, at) => (at === index ? withCells(row, { [column]: text }) : row));

export const hasAny = (row: Row, group: "stats" | "training"): boolean =>
  stats.some((stat) => cellOf(row, `${group}.${stat}`));

/** Of the readings that give a stat, the last at the highest level. */
export const latestOf = (rows: readonly Row[]): Row | undefined =>
  rows
    .filter((row) => hasAny(row, "stats"))
    .sort((a, b) => Number(cellOf(a, "level")) - Number(cellOf(b, "level")))
    .at(-1);

const statChanges = (group: string, value: (stat: string) => string | undefined): Changes =>
  Object.fromEntries(stats.map((stat) => [`${group}.${stat}`, value(stat)]));

/** The latest reading's training points become the monster's. The readings that went by the old ones keep those. */
function takingTraining(whole: Scenario, rows: readonly Row[], latest: Row): Changes {
  const old = statChanges("training", (stat) => whole[`a.training.${stat}`] ?? "0");
  return {
    ...statChanges("a.training", (stat) => cellOf(latest, `training.${stat}`).replace(/^0$/, "") || undefined),
    readings: writtenRows(rows.map((row) => (hasAny(row, "training") ? row : withCells(row, old)))),
  };
}

/** Makes monster `a` the one of the latest reading, with the lowest IV that fits each stat that was read. */
export function handingOver(whole: Scenario, { ivs }: FoundIvs): Changes {
  const rows = rowsOf(whole.readings ?? "");
  const latest = latestOf(rows);
  if (!latest) return {};
  const read = stats.filter((stat) => rows.some((row) => cellOf(row, `stats.${stat}`)));
  return {
    ...clearing(whole, "a.stats", "a.hp"),
    ...Object.fromEntries(read.map((stat) => [`a.ivs.${stat}`, ivs[stat][0] ? String(ivs[stat][0]) : undefined])),
    ...(hasAny(latest, "training") && takingTraining(whole, rows, latest)),
    "a.level": cellOf(latest, "level"),
  };
}
