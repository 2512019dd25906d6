import { listOf } from "../../names.js";
import { quoted } from "../../problems.js";
import { phrasebook } from "../../remarks.js";
import { dbFolders } from "./tables.js";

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
    `has no record that can be used; it needs .tmx maps, or .yaml or .json files in a folder named ` +
    listOf(Object.values(dbFolders), "or"),
  noUsableRecord: ({ subject, reason }: { subject: string; reason: string }) =>
    `has no record that can be used; ${subject}: ${reason}`,
  effectsAsText: ({ effect }: { effect: string }) =>
    `gives an effect as text (${quoted(effect)}), as 0.4.34 and the game of 2024 did; ` +
    "only the layouts of 2025 and 2026 are read, in which an effect has a type and parameters",
  tooMuchSkipped: ({
    folder,
    count,
    subject,
    reason,
  }: {
    folder: string;
    count: number;
    subject: string;
    reason: string;
  }) => `would give wrong results, since ${count} of the records in ${folder} cannot be used; ${subject}: ${reason}`,
  declaresEntities: () => "declares XML entities, which no map needs; save it again from Tiled",
  otherEncoding: ({ declared }: { declared: string }) => `is in the encoding ${quoted(declared)}; save it as UTF-8`,
  notText: () => "is not text in UTF-8 or UTF-16; save it as UTF-8",
  notMap: () => "is not a Tiled map",
  notSprite: ({ most }: { most: number }) => `is not a PNG of up to ${most} pixels a side`,
  unknownSlug: ({ folder, slug }: { folder: string; slug: string }) => `names the unknown ${folder} ${quoted(slug)}`,
  noParty: () => "is given no monster",
  notModelled: () => "is not modelled",
  highBeforeLow: () => "must give the lowest level first",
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
  strayMap: () => "The game reads only the maps directly inside a folder named maps",
  testMap: () => "The map names no scenario, so it belongs to no campaign",
  unusedScript: () => "No map that was read loads these events",
  stagedFight: () => "The player takes no part in the fight",
  unknownBagItem: () => "A trainer’s item is unknown or not modelled, and is left out of the bag",
  mixedModifiers: () => "The monsters differ in experience or money; the first one’s count for all",
  mixedChances: () => "Parts of the place differ in the chance of a fight; the commonest counts",
  npcRowNeverLoaded: () => "The game never loads an NPC’s monster or item that has no variables",
  otherVariables: () => "Variables other than daytime are not modelled, and count as met",
  overTopLevel: ({ most }: { most: number }) => `Levels above ${most} count as ${most}`,
  topLevelOf2025: () => "In 2025 the top of a level_range was never drawn; here it is, as in 2026",
  idleItem: () => "The item has no effect",
  itemNotModelled: ({ effect }: { effect: string }) => `An item with the effect ${quoted(effect)} is not modelled`,
  noDevice: () =>
    "capture_devices.yaml gives no figures, so the ball counts as the base game’s, or else as a plain one",
  bondNotModelled: () => "bond is not modelled",
});
