import type { MainSeriesStats } from "#core/go";
import { fromPlainColumns } from "../columns.js";
import { unwrap } from "../core.js";
import { Catalogue, titleCase } from "../names.js";
import type { Core } from "./core.js";
import { keepLearnsets } from "./learnsets.js";
import { bySlug, MoveCatalogue, unpackMoves } from "./move-dex.js";
import { fromDigits, fromSteps, type PackedDex, type Steps, slugOf } from "./packed-dex.js";
import type { GoDex, GoSpeciesRecord, GoTriple, GoType } from "./types.js";
import { types } from "./vocabulary.js";

/** Other rows are named by how far away they are, and `number` by its step from the row before. */
interface Row extends GoTriple {
  name: string;
  number: number;
  firstType: number;
  secondType: number;
  /** Only where the game's data lacks the species, or one of its Megas. */
  mainStats?: [hp: number, atk: number, def: number, spa: number, spd: number, spe: number];
  normalForm?: number;
  evolutions?: number[];
  /** For each of `evolutions`. */
  candy?: [usual: number, purified: number][];
  isProvisional?: true;
  canBeShadow?: true;
  isLegendary?: true;
}

function mainStatsOf({ mainStats }: Row): MainSeriesStats {
  const [hp = 0, atk = 0, def = 0, spa = 0, spd = 0, spe = 0] = mainStats ?? [];
  return { hp, atk, def, spa, spd, spe };
}

function baseStatsOf(core: Core, row: Row, normalForm: Row | undefined): GoTriple {
  const { attack, defense, stamina } = row;
  if (attack > 0) return { attack, defense, stamina };
  return unwrap(core.deriveBaseStats(mainStatsOf(row), normalForm && mainStatsOf(normalForm)));
}

function speciesOf(core: Core, rows: Row[], slugs: string[]): GoSpeciesRecord[] {
  const megas = rows.map((): string[] => []);
  let number = 0;
  return rows.map((row, place) => {
    const slug = slugs[place] as string;
    const normalPlace = row.normalForm === undefined ? -1 : place + row.normalForm;
    megas[normalPlace]?.push(slug);
    number += row.number;
    const evolutions = (row.evolutions ?? []).map((offset) => slugs[place + offset] as string);
    const candy = (row.candy ?? []).map(([usual, purified], branch) => [evolutions[branch], { usual, purified }]);
    return {
      slug,
      name: row.name,
      number,
      types: [row.firstType, row.secondType].filter(Boolean).map((type) => types[type - 1] as GoType),
      baseStats: baseStatsOf(core, row, rows[normalPlace]),
      evolutions,
      evolutionCandy: Object.fromEntries(candy),
      megas: megas[place] as string[],
      isMega: normalPlace >= 0,
      canBeShadow: row.canBeShadow ?? false,
      isLegendary: row.isLegendary ?? false,
      isPredicted: row.attack === 0,
      isProvisional: row.isProvisional ?? false,
    };
  });
}

export function openDex(core: Core, packed: PackedDex): GoDex {
  const figures = Object.entries(packed.figures).map(([name, digits]) => [name, fromDigits(digits)]);
  const rows = fromPlainColumns<Row>({ ...packed.species, ...Object.fromEntries(figures) });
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
    moves: new MoveCatalogue("move", moves.flat().sort(bySlug)),
    leagues: new Catalogue("league", leagues),
    types: new Catalogue("type", typeNames),
  };
  keepLearnsets(dex, packed.learnsets, slugs, moves);
  return dex;
}
