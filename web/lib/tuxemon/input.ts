import { assumeWith, type CoreAssume } from "../attack-result.js";
import type { Catalogue, Named } from "../names.js";
import { entryOf, leftToCore, list, mapped, optional, orElse, type Schema, table, whole } from "../schema.js";
import type { Dex } from "./dex.js";
import type { TuxemonStats } from "./types.js";
import { maxLevel, stagedStats, stats } from "./vocabulary.js";

/** The parts of the input that both rule sets check alike. */

export const noStats: TuxemonStats = { hp: 0, melee: 0, armour: 0, ranged: 0, dodge: 0, speed: 0 };

export const levelSchema: Schema<number> = whole(1, maxLevel);

export const statTable = (least: number, most: number, fallback = 0): Schema<TuxemonStats> =>
  orElse(table(stats, whole(least, most), fallback), {});

export const slugOf = (catalogue: Catalogue<Named>): Schema<string> => mapped(entryOf(catalogue), ({ slug }) => slug);

export const typesSchema = (dex: Dex): Schema<string[]> =>
  orElse(
    mapped(list(slugOf(dex.types), 2), (slugs) => [...new Set(slugs)]),
    [],
  );

export const commonMonsterKeys = {
  level: levelSchema,
  hp: optional(leftToCore()),
  stages: orElse(
    mapped(table(stagedStats, whole(-6, 6), 0), (stages): TuxemonStats => ({ hp: 0, ...stages })),
    {},
  ),
  stats: statTable(1, 9999),
};

export const assumeSchema: Schema<CoreAssume> = assumeWith(leftToCore());

/** An invented species or technique without a name. */
export const customName = { species: "Custom species", move: "Custom technique" };
