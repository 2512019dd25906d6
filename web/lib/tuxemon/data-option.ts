import { isRecord, type Schema, satisfying } from "../schema.js";
import type { Dataset } from "./dataset.js";
import { tuxemonRemarks } from "./remarks.js";

const tables = ["types", "shapes", "tastes", "species", "techniques", "statuses", "items", "balls"];

const isNamed = (entry: unknown): boolean =>
  isRecord(entry) && typeof entry.slug === "string" && typeof entry.name === "string";
const isTable = (table: unknown): boolean => Array.isArray(table) && table.every(isNamed);

/** Whether it has a dataset's outline. The importer has checked the figures, and the core checks those it is given. */
export const isDataset = (value: unknown): value is Dataset =>
  isRecord(value) && typeof value.revision === "string" && tables.every((name) => isTable(value[name]));

/** The `data` option of `load`. */
export const dataSchema: Schema<Dataset> = satisfying(isDataset, () => tuxemonRemarks.notDataset());
