import type { ModTable } from "./types.js";

/** Each table's folder in `db`. */
export const folders: Record<ModTable, string> = {
  species: "monster",
  techniques: "technique",
  types: "element",
  shapes: "shape",
  tastes: "taste",
  statuses: "status",
};

export const modTables = Object.keys(folders) as ModTable[];

/** The same with the tables that are converted by rules of their own. */
export const dbFolders = { ...folders, items: "item", npcs: "npc", encounters: "encounter" };
export type DbTable = keyof typeof dbFolders;
export const dbTables = Object.keys(dbFolders) as DbTable[];

/** How the report names a record. */
export const subjectOf = (table: ModTable, slug: string): string => `${folders[table]} ${slug}`;

const omittedWhenEmpty = ["evolvesInto", "statChanges", "conditions", "typeMultipliers"];

/** As in the data files, where an empty optional key is left out. */
export const compact = <Entry extends object>(entry: Entry): Entry =>
  Object.fromEntries(
    Object.entries(entry).filter(
      ([key, value]) => value !== undefined && !(omittedWhenEmpty.includes(key) && Object.keys(value).length === 0),
    ),
  ) as Entry;
