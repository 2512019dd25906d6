import { type Columns, fromPlainColumns, toPlainColumns } from "../columns.js";
import { isAscii, type Named } from "../names.js";
import { fromNarrowText, fromWideText, toNarrowText, toWideText } from "../number-lists.js";
import { frozenWithLazyKey } from "../plain-data.js";
import type { PowerUps } from "./power-ups.js";
import type { Learnset, PokemonItemRecord, PokemonMoveRecord, PokemonSpeciesRecord } from "./records.js";

/** The form in which the build ships a generation's dex, and the way back from it. Lists of numbers gzip best. */

export interface PackedDex {
  species: Columns;
  aliases: [alias: string, species: string][];
  moves: Columns;
  /** Z-Moves and Max Moves. */
  refusedMoves: string[];
  abilities: string[];
  items: Columns;
  powerUps?: PowerUps<MoveRow>;
  /** The names that only other generations have. */
  absent: Record<"species" | "moves" | "abilities" | "items", string[]>;
}

export interface DexData extends Pick<PackedDex, "aliases" | "refusedMoves" | "absent"> {
  species: PokemonSpeciesRecord[];
  moves: PokemonMoveRecord[];
  abilities: Named[];
  items: PokemonItemRecord[];
  powerUps?: PowerUps;
  /** The core's rule. */
  maxPpOf(pp: number): number;
}

type Places = Record<"tm" | "egg" | "tutor", number[]>;
export type PackedLearnsets = Record<keyof Places, number[][]>;

interface GeneratedSpecies extends Places {
  number?: number;
  abilities?: string[];
  baseStats: number[];
  levelUp: [level: number, place: number][];
}

type Generated = Omit<PackedDex, "species" | "moves" | "items"> & {
  species: GeneratedSpecies[];
  moves: object[];
  items: object[];
};

const steps = (rising: readonly number[]): number[] => rising.map((value, at) => value - (rising[at - 1] ?? 0));

function totals(differences: readonly number[]): number[] {
  let total = 0;
  return differences.map((step) => {
    total += step;
    return total;
  });
}

export function slugOf(name: string): string {
  const joined = isAscii(name)
    ? name
        .toLowerCase()
        .replace(/['.]/g, "")
        .replace(/[^a-z0-9]+/g, "-")
    : name
        .normalize("NFKD")
        .toLowerCase()
        .replace(/[’'.\p{M}]/gu, "")
        .replace(/[^\p{L}\p{N}]+/gu, "-");
  return joined.replace(/^-|-$/g, "");
}

export const ruleOf = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");

export function packDex({ species, moves, items, ...rest }: Generated): PackedDex {
  const numbers = steps(species.map(({ number = 0 }) => number));
  const rows = species.map(
    ({ abilities = [], baseStats, levelUp, tm: _tm, egg: _egg, tutor: _tutor, ...others }, at) => ({
      ...others,
      number: numbers[at],
      ...Object.fromEntries(baseStats.entries()),
      abilities: abilities.map((name) => rest.abilities.indexOf(name)),
      levels: toNarrowText(steps(levelUp.map(([level]) => level))),
      learns: toWideText(levelUp.map(([, place]) => place)),
    }),
  );
  return { ...rest, species: toPlainColumns(rows), moves: toPlainColumns(moves), items: toPlainColumns(items) };
}

type MoveRow = Omit<PokemonMoveRecord, "slug" | "types" | "maxPp"> & { fixedPp?: boolean };
type SpeciesRow = Omit<PokemonSpeciesRecord, "abilities"> &
  Record<0 | 1 | 2 | 3 | 4 | 5 | "from", number> &
  Record<"levels" | "learns", string> & { abilities: number[] };

export function unpackDex(packed: PackedDex, maxPpOf: DexData["maxPpOf"]): DexData {
  function moveOf({ fixedPp, ...row }: MoveRow): PokemonMoveRecord {
    const defaults = {
      power: 0,
      priority: 0,
      flags: [],
      hits: 1,
      criticalStage: 0,
      effects: [],
      rule: ruleOf(row.name),
    };
    return {
      slug: slugOf(row.name),
      ...defaults,
      ...(row as MoveRow),
      types: [row.type],
      maxPp: fixedPp ? row.pp : maxPpOf(row.pp),
    };
  }
  const moves = fromPlainColumns<MoveRow>(packed.moves).map(moveOf);
  const powerUps = packed.powerUps && {
    ...packed.powerUps,
    models: packed.powerUps.models.map((model) => ({ ...model, move: moveOf(model.move) })),
  };
  const rows = fromPlainColumns<SpeciesRow>(packed.species);
  const numbers = totals(rows.map(({ number }) => number));
  const records = rows.map(
    (row, at): Omit<PokemonSpeciesRecord, "levelUp"> => ({
      slug: slugOf(row.name),
      name: row.name,
      number: numbers[at] as number,
      types: row.types,
      baseStats: { hp: row[0], atk: row[1], def: row[2], spa: row[3], spd: row[4], spe: row[5] },
      weight: row.weight ?? 0,
      abilities: row.abilities.map((place) => packed.abilities[place] as string),
      gender: row.gender,
      canEvolve: row.canEvolve,
      form: row.form,
      learnsetFrom: row.from,
      isFanMade: !numbers[at],
    }),
  );
  const species = frozenWithLazyKey<PokemonSpeciesRecord, "levelUp">(records, "levelUp", (place) => {
    const { levels, learns } = rows[place] as SpeciesRow;
    const places = fromWideText(learns);
    return totals(fromNarrowText(levels)).map((level, at) => [level, moves[places[at] as number]?.slug as string]);
  });
  return {
    ...packed,
    maxPpOf,
    powerUps,
    species,
    moves,
    abilities: packed.abilities.map((name) => ({ slug: slugOf(name), name })),
    items: fromPlainColumns<Omit<PokemonItemRecord, "slug">>(packed.items).map((row) => ({
      slug: slugOf(row.name),
      ...row,
    })),
  };
}

export const packLearnsets = (learnsets: readonly Places[]): PackedLearnsets => ({
  tm: learnsets.map(({ tm }) => steps(tm)),
  egg: learnsets.map(({ egg }) => steps(egg)),
  tutor: learnsets.map(({ tutor }) => steps(tutor)),
});

export function unpackLearnset(packed: PackedLearnsets, data: DexData, species: PokemonSpeciesRecord): Learnset {
  const place = data.species.findIndex(({ name }) => name === species.name);
  const slugs = (method: keyof Places): string[] =>
    totals(packed[method][place] ?? []).map((at) => data.moves[at]?.slug as string);
  return { levelUp: species.levelUp, tm: slugs("tm"), egg: slugs("egg"), tutor: slugs("tutor") };
}
