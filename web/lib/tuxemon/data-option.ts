import { isRecord, type Schema, satisfying } from "../schema.js";
import type { Dataset } from "./dataset.js";
import { tuxemonRemarks } from "./remarks.js";

const tables = ["types", "shapes", "tastes", "species", "techniques", "statuses", "items", "balls"];

const isNamed = (entry: unknown): boolean =>
  isRecord(entry) && typeof entry.slug === "string" && typeof entry.name === "string";
const isTable = (table: unknown): boolean => Array.isArray(table) && table.every(isNamed);

const isListOf = (list: unknown, fits: (entry: Record<string, unknown>) => boolean = () => true): boolean =>
  Array.isArray(list) && list.every((entry) => isRecord(entry) && fits(entry));

const hasSoundWorld = ({ trainers = [], places = [], encounters = [], evolutions = [] }: Record<string, unknown>) =>
  isListOf(trainers, (each) => isNamed(each) && typeof each.npc === "string" && isListOf(each.party)) &&
  isListOf(places, (each) => isNamed(each) && typeof each.campaign === "string") &&
  isListOf(encounters, (each) => Array.isArray(each.places)) &&
  isListOf(evolutions, ({ conditions = [] }) => isListOf(conditions));

const areSoundChanges = (changes: unknown): boolean =>
  isRecord(changes) &&
  hasSoundWorld(changes) &&
  ["trainers", "places", "encounters", "evolutions"].every((table) => table in changes) &&
  ["places", "tables", "species"].every((key) => isRecord(changes.covers) && Array.isArray(changes.covers[key]));

/** Whether it has a dataset's outline. The importer has checked the figures, and the core checks those it is given. */
export const isDataset = (value: unknown): value is Dataset =>
  isRecord(value) &&
  typeof value.revision === "string" &&
  tables.every((name) => isTable(value[name])) &&
  hasSoundWorld(value) &&
  (value.worldChanges === undefined || areSoundChanges(value.worldChanges));

/** The `data` option of `load`. */
export const dataSchema: Schema<Dataset> = satisfying(isDataset, () => tuxemonRemarks.notDataset());
