import { type Columns, fromColumns, toColumns } from "../columns.js";
import { fromNarrowText, fromWideText, toNarrowText, toWideText } from "../number-lists.js";
import { frozenWithLazyKey } from "../plain-data.js";
import type { Dataset, LearnsetRow, SpeciesRecord } from "./dataset.js";
import type { WorldTables } from "./world/records.js";

/** The form in which the build ships data/tuxemon: a third smaller, gzipped, than the files as they are. */
export interface PackedData {
  revision: string;
  tables: Record<string, Columns>;
  /** For each species: the levels of its learnset, the techniques' places in their table, and what more a row has. */
  learnsets: [levels: string[], techniques: string[], more: Record<number, unknown[]>[]];
}

type Evolution = NonNullable<SpeciesRecord["evolvesInto"]>[number];

/** Species are shipped by number, so that a family stands together, and most of these are a step of 1. */
interface PackedSpecies extends Omit<SpeciesRecord, "evolvesInto"> {
  /** How far its number is past that of the species before it. */
  number: number;
  evolvesInto?: [placesOn: number, level?: number][];
}

function packSpecies(species: readonly SpeciesRecord[]): Omit<PackedSpecies, "learnset">[] {
  const places = new Map(species.map(({ slug }, place) => [slug, place]));
  return species.map(({ learnset: _, ...record }, place) => ({
    ...record,
    number: record.number - (species[place - 1]?.number ?? 0),
    evolvesInto: record.evolvesInto?.map(({ species: slug, level }) => {
      const step = (places.get(slug) ?? Number.NaN) - place;
      return level === undefined ? [step] : [step, level];
    }),
  }));
}

export function packData({
  revision,
  ...tables
}: Omit<Dataset, "mod" | "worldChanges" | keyof WorldTables>): PackedData {
  const places = new Map(tables.techniques.map(({ slug }, place) => [slug, place]));
  const species = tables.species.toSorted((one, other) => one.number - other.number);
  const rows = species.map(({ learnset }) => learnset);
  const bare = { ...tables, species: packSpecies(species) };
  return {
    revision,
    tables: Object.fromEntries(Object.entries(bare).map(([name, records]) => [name, toColumns(records)])),
    learnsets: [
      rows.map((learnset) => toNarrowText(learnset.map(([level]) => level))),
      rows.map((learnset) => toWideText(learnset.map(([, slug]) => places.get(slug) ?? -1))),
      rows.map((learnset) =>
        Object.fromEntries(learnset.flatMap((row, at) => (row.length > 2 ? [[at, row.slice(2)]] : []))),
      ),
    ],
  };
}

export function unpackData({ revision, tables, learnsets: [levels, places, more] }: PackedData): Dataset {
  const records = Object.entries(tables).map(([name, columns]) => [name, fromColumns(columns)]);
  const data: Dataset = { revision, ...Object.fromEntries(records) };
  data.species.forEach((species: SpeciesRecord, index, all) => {
    species.number += all[index - 1]?.number ?? 0;
    species.evolvesInto &&= (species as unknown as PackedSpecies).evolvesInto?.map(([step, level]): Evolution => {
      const slug = all[index + step]?.slug as string;
      return level === undefined ? { species: slug } : { species: slug, level };
    });
  });
  const { techniques } = data;
  data.species = frozenWithLazyKey<SpeciesRecord, "learnset">(data.species, "learnset", (index) => {
    const known = fromWideText(places[index] ?? "");
    return fromNarrowText(levels[index] ?? "").map(
      (level, at) => [level, techniques[known[at] ?? -1]?.slug, ...(more[index]?.[at] ?? [])] as unknown as LearnsetRow,
    );
  }).sort((one, other) => (one.slug < other.slug ? -1 : 1));
  return data;
}
