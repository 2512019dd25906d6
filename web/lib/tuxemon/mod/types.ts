import type { Remark } from "../../remarks.js";
import type { Dataset } from "../dataset.js";
import type { WorldChanges } from "../world/records.js";

export type ModTable = "types" | "shapes" | "tastes" | "statuses" | "techniques" | "species";
export type ModTables = Pick<Dataset, ModTable>;

/** `extend` lays a mod's records over the base game's. `replace` puts each table that it has in place of the base's. */
export type ModMode = "extend" | "replace";

/** A mod's records, checked one by one but not yet against each other. */
export interface Mod {
  name: string;
  mode: ModMode;
  tables: ModTables;
  items?: Dataset["items"];
  balls?: Dataset["balls"];
  world?: ModWorld;
  /** By species, if they were asked for. */
  sprites?: Record<string, ModSprite>;
}

export interface ModWorld extends WorldChanges {
  /** Its maps stand in for all of the base game's. */
  isWhole: boolean;
}

export interface ModSprite {
  /** A `data:` URL of the PNG. */
  address: string;
  size: [width: number, height: number];
  /** The part that is the front view, from the top left corner. */
  shown: [width: number, height: number];
}

export interface ModFile {
  /** With its folders, such as `db/monster/rockitten.yaml`. */
  path: string;
  /** A `File` or `Blob` is read only if it is needed. */
  content: Uint8Array | ArrayBuffer | string | Pick<Blob, "size" | "arrayBuffer">;
}

export interface ModProgress {
  step: "unpacking" | "reading";
  done: number;
  total: number;
}

export interface ModOptions {
  /** By default, the name of the zip or of the mod's folder. */
  name?: string;
  /** By default, a whole `db` replaces and anything less extends. */
  mode?: ModMode;
  /** Also take each species' picture from `gfx/sprites/battle`. */
  sprites?: boolean;
  onProgress?(progress: ModProgress): void;
}

/** One remark, and the files or records that it is about. */
export interface ModFinding {
  reason: string;
  /** The reason, with its code and figures. */
  remark: Remark;
  subjects: string[];
}

export type ModFind =
  "items" | "balls" | "fights" | "trainers" | "places" | "encounter tables" | "evolutions" | "sprites";

export interface ModReport {
  /** For each table: the mod's records that are new, those that stand in for the base's, and all now in use. */
  counts: { table: ModTable; added: number; replaced: number; total: number }[];
  /** What else the mod holds. A fight counts once, whichever monster a choice puts in it. */
  found?: { what: ModFind; count: number }[];
  /** Files, records and parts of records that were left out. */
  skipped: ModFinding[];
  /** What was loaded but is worked out differently here than in the mod. */
  notes: ModFinding[];
}

export interface ImportedMod {
  mod: Mod;
  /** The base game with the mod applied, for the `data` option of `load`. */
  data: Dataset;
  report: ModReport;
}
