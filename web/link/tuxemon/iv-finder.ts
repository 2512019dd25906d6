import type { IvReading } from "../../lib/tuxemon/game/iv-finder.js";
import type { GameMonster, LightGameRules } from "../../lib/tuxemon/game/types.js";
import { stats } from "../../lib/tuxemon/vocabulary.js";
import type { BattleTopic } from "../battle.js";
import { readGroup } from "../keys.js";
import type { Scenario } from "../scenario.js";

/** The cells of one row of `readings=13:110:198,…`, by their paths in a reading. */
export const readingColumns: readonly string[] = [
  "level",
  ...stats.map((stat) => `stats.${stat}`),
  ...stats.map((stat) => `training.${stat}`),
  "species",
];

const keys = { readings: { columns: readingColumns } };

export function readingsIn(scenario: Scenario): IvReading[] {
  const rows = (readGroup(scenario, "", keys).readings ?? []) as object[];
  return rows.map((row) => {
    const reading: Record<string, unknown> = {};
    for (const [column, value] of Object.entries(row)) {
      const [group = "", stat] = column.split(".");
      reading[group] = stat ? { ...(reading[group] as object), [stat]: value } : value;
    }
    return reading as unknown as IvReading;
  });
}

export const readings: BattleTopic<LightGameRules, GameMonster> = {
  keys,
  check: (scenario, rules, monster) => scenario.readings && rules.findIvs({ monster, readings: readingsIn(scenario) }),
};
