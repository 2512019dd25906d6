import type { TableOdds } from "#core/tuxemon";
import { unwrap } from "../../core.js";
import type { Remark } from "../../remarks.js";
import { daytimes } from "../game/capture.js";
import type { Context } from "../game/context.js";
import type { Monster } from "../game/monster-input.js";
import { trainee } from "../game/training.js";
import type { WorldPlace } from "../world/types.js";
import { refIn, refTo } from "./refs.js";
import { guideNotes } from "./remarks.js";
import type { GuideEncounter, GuideWildTable } from "./types.js";

type Row = WorldPlace["encounters"][number];

/** The rows that one roll picks among. Scripted monsters have no `table`. */
export interface Draw extends Pick<GuideWildTable, "table" | "time"> {
  rows: Row[];
}

export function drawsIn({ encounters }: WorldPlace): Draw[] {
  const tableOf = (row: Row): string | null => (row.scripted ? null : (row.table ?? ""));
  return [...new Set(encounters.map(tableOf))].flatMap((table): Draw[] => {
    const all = encounters.filter((row) => tableOf(row) === table);
    if (table === null || !all.some(({ time }) => time)) return [{ table, time: null, rows: all }];
    return daytimes
      .map((time) => ({ table, time, rows: all.filter((row) => (row.time ?? time) === time) }))
      .filter(({ rows }) => rows.length > 0);
  });
}

/** A row for any time may not have the chance of this one. */
const rollOf = ({ rows, time }: Draw): Row | undefined => rows.find((row) => row.time === time) ?? rows[0];

export function oddsOf({ core }: Context, draw: Draw, winner?: Monster): TableOdds {
  const rows = draw.rows.map(({ rate = 1, minLevel, maxLevel, experienceModifier }) => ({
    rate,
    minLevel,
    maxLevel,
    experienceModifier,
  }));
  return unwrap(core.gameTableOdds({ percent: rollOf(draw)?.chance ?? 0, rows }, winner && trainee(winner)));
}

export function wildTableOf(context: Context, place: WorldPlace, draw: Draw): GuideWildTable {
  const { table, time, rows } = draw;
  const odds = oddsOf(context, draw);
  const roll = rollOf(draw);
  const per = table === null || roll?.chance === undefined ? null : (roll.per ?? "step");
  const encounters = rows.map((row, at): GuideEncounter => {
    const { share, chance, chanceAtLevel, rollsToMeet } = odds.rows[at] as TableOdds["rows"][number];
    return {
      species: refIn("species", context.dex.species, row.species),
      place: refTo("place", place),
      table,
      time: time ?? row.time ?? null,
      minLevel: row.minLevel,
      maxLevel: row.maxLevel,
      share: table === null ? null : share,
      per,
      chance: per && chance,
      chanceAtLevel: per && chanceAtLevel,
      steps: per === "step" && chance > 0 ? rollsToMeet : null,
      from2025: row.otherRevision === true,
    };
  });
  return { table, time, per, chance: per && odds.chance, encounters };
}

export const encounterNotes = ({ dex }: Context, encounters: readonly GuideEncounter[]): (Remark | false)[] =>
  encounters.flatMap(({ from2025, time, per, table }) => [
    from2025 && guideNotes.rowsOf2025(),
    time !== null && guideNotes.daytime(),
    per !== null && !dex.data.encounters && guideNotes.chanceOf2025(),
    per === "frame" && guideNotes.perFrame(),
    per === null && table !== null && guideNotes.unknownChance(),
  ]);
