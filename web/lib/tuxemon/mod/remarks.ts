import { listOf } from "../../names.js";
import { quoted } from "../../problems.js";
import { phrasebook } from "../../remarks.js";
import { folders } from "./tables.js";

/** What is wrong with a file or one of its values. Each reads on from its name. */
export const modProblems = phrasebook({
  notModSource: () => "must be the bytes of a zip, or a list of { path, content }",
  notFunction: () => "must be a function",
  notZip: () => "is not a zip, or is damaged or encrypted; choose a zip or a whole folder",
  falseSize: () => "unpacks to more than the zip declares",
  foldersTooDeep: ({ most }: { most: number }) => `lies more than ${most} folders deep`,
  valuesTooDeep: ({ most }: { most: number }) => `nests values more than ${most} deep`,
  tooManyValues: ({ values, aliases }: { values: number; aliases: number }) =>
    `expands to more than ${values} values or ${aliases} aliases`,
  noTables: () =>
    `has no record that can be used; it needs .yaml or .json files in a folder named ${listOf(Object.values(folders), "or")}`,
  noUsableRecord: ({ subject, reason }: { subject: string; reason: string }) =>
    `has no record that can be used; ${subject}: ${reason}`,
  notSlug: ({ most, given }: { most: number; given: string }) =>
    `must be a slug of up to ${most} characters, not ${quoted(given)}`,
  notMapping: () => "must be a mapping of keys to values",
  notOperation: () => "must be +, -, * or /",
  divisionByZero: () => "must not be 0 in a division",
  overUpperResistance: () => "must not exceed upper_catch_resistance",
});

/** The reasons of a report's findings, but for those that come of applying the mod. */
export const modFindings = phrasebook({
  emptyFile: () => "The file is empty",
  unreadableFile: ({ detail }: { detail: string }) => `The file cannot be read: ${detail}`,
  otherTable: () => "Not a table that the calculator imports",
  subfolder: () => "The game reads no subfolders of a table",
  otherExtension: () => "The game reads only .yaml and .json files",
  keyNotModelled: ({ key }: { key: string }) => `The key ${quoted(key)} is not modelled`,
  keyAssumed: ({ key, value }: { key: string; value: string }) => `${key} is not modelled, and counts as ${value}`,
  otherModifiers: ({ attribute }: { attribute: string }) => `Modifiers other than by ${attribute} are not modelled`,
  otherFallback: () => "Another fallback technique is not modelled: Struggle is used",
  noCatchRate: () => "No catch_rate is given, so 100 is assumed",
  firstTasteStat: () => "Food and the design rules go by the first of a taste’s stats",
  statusReactionsOf2025: () =>
    "In 2025 on_positive_status and on_negative_status were the newcomer’s; here the present status decides",
  bondNotModelled: () => "bond is not modelled",
});
