import type { Remark } from "../../remarks.js";
import type { Dataset } from "../dataset.js";

export type ModTable = "types" | "shapes" | "tastes" | "statuses" | "techniques" | "species";
export type ModTables = Pick<Dataset, ModTable>;

/** `extend` lays a mod's records over the base game's. `replace` puts each table that it has in place of the base's. */
export type ModMode = "extend" | "replace";

/** A mod's records, checked one by one but not yet against each other. */
export interface Mod {
  name: string;
  mode: ModMode;
  tables: ModTables;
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
  onProgress?(progress: ModProgress): void;
}

/** One remark, and the files or records that it is about. */
export interface ModFinding {
  reason: string;
  /** The reason, with its code and figures. */
  remark: Remark;
  subjects: string[];
}

export interface ModReport {
  /** For each table: the mod's records that are new, those that stand in for the base's, and all now in use. */
  counts: { table: ModTable; added: number; replaced: number; total: number }[];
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
