import type { MainModule, Tastes, TypeChart } from "#core/tuxemon";
import { copyOf, deepFreeze } from "../plain-data.js";
import type { Remark } from "../remarks.js";
import { parse, record } from "../schema.js";
import { baseData } from "./base-data.js";
import type { Dataset, SpeciesRecord, TasteRecord, TechniqueRecord } from "./dataset.js";
import { createDex, type Dex } from "./dex.js";
import { typesSchema } from "./input.js";
import { tuxemonRemarks } from "./remarks.js";
import type { Food, TuxemonStat, TuxemonStats } from "./types.js";

/** Places in the type chart; −1 for no type. */
type Types = [number, number];

/** What the wasm modules of both rule sets have. */
type SharedCore = Pick<MainModule, "knownTechniques" | "foodPreference" | "pointsEarned">;

/** A core with one dataset, and what both rule sets ask of the pair. */
export interface Engine<Core extends SharedCore = SharedCore> {
  readonly core: Core;
  readonly dex: Dex;
  readonly chart: TypeChart;
  typeIndex(slug: string): number;
  typePair(slugs: readonly string[]): Types;
  /** Checks the two lists of a call to `effectiveness`. */
  typePairs(attack: unknown, defence: unknown): [Types, Types];
  shapeOf(species: SpeciesRecord): TuxemonStats;
  /** The moves that it was given, or else those that a new one of its species would know. */
  movesOf<Move>(monster: {
    species: { record?: SpeciesRecord };
    level: number;
    moves?: Move[];
  }): (Move | TechniqueRecord)[];
  foods(eater: Tastes, warm: readonly TasteRecord[], cold: readonly TasteRecord[]): Food[];
  revisionNotes(...records: ({ name: string; otherRevision?: boolean } | undefined)[]): Remark[];
}

export const statOfTaste = (taste: TasteRecord | undefined): TuxemonStat | undefined =>
  Object.keys(taste?.multipliers ?? {})[0] as TuxemonStat | undefined;

export function createEngine<Core extends SharedCore>(core: Core, given: Dataset = baseData): Engine<Core> {
  const data = given === baseData ? given : copyOf(given);
  const dex = deepFreeze(createDex(data));
  const typeIndexes = new Map(data.types.map(({ slug }, index) => [slug, index]));
  const moveIndexes = new Map(data.techniques.map(({ slug }, index) => [slug, index]));
  const typeIndex = (slug: string): number => typeIndexes.get(slug) ?? -1;
  const typePair = ([first = "", second = ""]: readonly string[]): Types => [typeIndex(first), typeIndex(second)];
  const typeLists = record({ attack: typesSchema(dex), defence: typesSchema(dex) });
  const against = (row: Record<string, number>, slug: string): number =>
    (Object.hasOwn(row, slug) ? row[slug] : 1) ?? 1;

  return {
    core,
    dex,
    chart: {
      size: data.types.length,
      entries: data.types.flatMap((row) => data.types.map(({ slug }) => against(row.against, slug))),
    },
    typeIndex,
    typePair,
    typePairs(attack, defence) {
      const lists = parse(typeLists, { attack, defence });
      return [typePair(lists.attack), typePair(lists.defence)];
    },

    shapeOf(species) {
      const shape = dex.shapes.find(species.shape);
      if (!shape) throw new Error(`The data lacks the shape ${species.shape}, which ${species.name} has`);
      return shape.stats;
    },

    movesOf({ species: { record: species }, level, moves }) {
      if (moves || !species) return moves ?? [];
      const rows = species.learnset.map(([at, slug, method = "level_up", onlyAtStage]) => ({
        technique: moveIndexes.get(slug) ?? -1,
        level: at,
        byLevelUp: method === "level_up",
        onlyAtStage,
      }));
      const { all } = dex.moves;
      return core.knownTechniques(rows, level, species.stage).flatMap((index) => all[index] ?? []);
    },

    foods(eater, warmTastes, coldTastes) {
      const dishWith = (warm: string, cold: string): string | null =>
        data.items.find(({ effects }) => effects[0]?.join() === `food_preference,${warm},${cold}`)?.name ?? null;
      return warmTastes.flatMap((warm) =>
        coldTastes.map((cold) => ({
          warm: warm.slug,
          cold: cold.slug,
          dish: dishWith(warm.slug, cold.slug),
          preference: core.foodPreference(eater, { warm: statOfTaste(warm), cold: statOfTaste(cold) }),
        })),
      );
    },

    revisionNotes: (...records) =>
      [...new Set(records)].flatMap((each) =>
        each?.otherRevision ? tuxemonRemarks.otherRevision({ name: each.name, revision: data.revision }) : [],
      ),
  };
}
