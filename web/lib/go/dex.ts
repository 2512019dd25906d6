import type { MainSeriesStats } from "#core/go";
import { fromPlainColumns } from "../columns.js";
import { unwrap } from "../core.js";
import { Catalogue, titleCase } from "../names.js";
import type { Core } from "./core.js";
import { keepLearnsets } from "./learnsets.js";
import { MoveCatalogue, unpackMoves } from "./move-dex.js";
import { fromSteps, type PackedDex, type Steps, slugOf } from "./packed-dex.js";
import type { GoDex, GoSpeciesRecord, GoTriple, GoType } from "./types.js";
import { types } from "./vocabulary.js";

/** Other rows are named by how far away they are, and `number` by its step from the row before. */
interface Row extends Partial<GoTriple> {
  name: string;
  number: number;
  types: string;
  /** Only where the game's data lacks the species, or one of its Megas. */
  mainStats?: MainSeriesStats;
  normalForm?: number;
  evolutions?: number[];
  isProvisional?: true;
  canBeShadow?: true;
  isLegendary?: true;
}

function baseStatsOf(core: Core, { attack, defense, stamina, mainStats }: Row, normalForm: Row | undefined): GoTriple {
  if (attack && defense && stamina) return { attack, defense, stamina };
  return unwrap(core.deriveBaseStats(mainStats as MainSeriesStats, normalForm?.mainStats));
}

function speciesOf(core: Core, rows: Row[], slugs: string[]): GoSpeciesRecord[] {
  const megas = rows.map((): string[] => []);
  let number = 0;
  return rows.map((row, place) => {
    const slug = slugs[place] as string;
    const normalPlace = row.normalForm === undefined ? -1 : place + row.normalForm;
    megas[normalPlace]?.push(slug);
    number += row.number;
    return {
      slug,
      name: row.name,
      number,
      types: row.types.split(",") as GoType[],
      baseStats: baseStatsOf(core, row, rows[normalPlace]),
      evolutions: (row.evolutions ?? []).map((offset) => slugs[place + offset] as string),
      megas: megas[place] as string[],
      isMega: normalPlace >= 0,
      canBeShadow: row.canBeShadow ?? false,
      isLegendary: row.isLegendary ?? false,
      isPredicted: row.attack === undefined,
      isProvisional: row.isProvisional ?? false,
    };
  });
}

export function openDex(core: Core, packed: PackedDex): GoDex {
  const rows = fromPlainColumns<Row>(packed.species);
  const slugs = rows.map(({ name }) => slugOf(name));
  const slugsAt = (steps: Steps): string[] => fromSteps(steps).map((place) => slugs[place] as string);
  const leagues = packed.leagues.map(({ only, banned, ...league }) => ({
    ...league,
    ...(only && { only: slugsAt(only) }),
    banned: slugsAt(banned),
  }));
  const moves = unpackMoves(packed.moves);
  const typeNames = types.map((slug) => ({ slug, name: titleCase(slug) }));
  const dex = {
    date: packed.date,
    species: new Catalogue("species", speciesOf(core, rows, slugs), packed.aliases, { hasForms: true }),
    moves: new MoveCatalogue("move", moves.flat()),
    leagues: new Catalogue("league", leagues),
    types: new Catalogue("type", typeNames),
  };
  keepLearnsets(dex, packed.learnsets, slugs, moves);
  return dex;
}
