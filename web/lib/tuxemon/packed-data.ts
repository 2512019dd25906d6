import { type Columns, fromColumns, toColumns } from "../columns.js";
import type { Dataset, LearnsetRow, SpeciesRecord } from "./dataset.js";
import type { WorldTables } from "./world/records.js";

/** The form in which the build ships data/tuxemon: a third smaller, gzipped, than the files as they are. */
export interface PackedData {
  revision: string;
  tables: Record<string, Columns>;
  /** For each species: the levels of its learnset, the techniques' places in their table, and what more a row has. */
  learnsets: [levels: number[][], techniques: number[][], more: Record<number, unknown[]>[]];
}

export function packData({
  revision,
  ...tables
}: Omit<Dataset, "mod" | "worldChanges" | keyof WorldTables>): PackedData {
  const places = new Map(tables.techniques.map(({ slug }, place) => [slug, place]));
  const rows = tables.species.map(({ learnset }) => learnset);
  const bare = { ...tables, species: tables.species.map(({ learnset: _, ...rest }) => rest) };
  return {
    revision,
    tables: Object.fromEntries(Object.entries(bare).map(([name, records]) => [name, toColumns(records)])),
    learnsets: [
      rows.map((learnset) => learnset.map(([level]) => level)),
      rows.map((learnset) => learnset.map(([, slug]) => places.get(slug) ?? -1)),
      rows.map((learnset) =>
        Object.fromEntries(learnset.flatMap((row, at) => (row.length > 2 ? [[at, row.slice(2)]] : []))),
      ),
    ],
  };
}

export function unpackData({ revision, tables, learnsets: [levels, places, more] }: PackedData): Dataset {
  const records = Object.entries(tables).map(([name, columns]) => [name, fromColumns(columns)]);
  const data: Dataset = { revision, ...Object.fromEntries(records) };
  data.species.forEach((species: SpeciesRecord, index) => {
    species.learnset = (levels[index] ?? []).map((level, at) => {
      const technique = data.techniques[places[index]?.[at] ?? -1]?.slug;
      return [level, technique, ...(more[index]?.[at] ?? [])] as unknown as LearnsetRow;
    });
  });
  return data;
}
