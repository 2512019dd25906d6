import { plural } from "../../format.js";
import { listOf } from "../../names.js";
import { quoted } from "../../problems.js";
import { phrasebook } from "../../remarks.js";
import { stats } from "../vocabulary.js";

const remedies = {
  compression: "set compress_save to gzip or null in tuxemon.yaml and save again",
  method: "set save_method to json in tuxemon.yaml and save again",
  unzip: "unpack it and pick the save inside",
};

const encodings = {
  bz2: ["compressed with bz2", remedies.compression],
  lzma: ["compressed with lzma (xz)", remedies.compression],
  cbor: ["in CBOR", remedies.method],
  yaml: ["in YAML", remedies.method],
  zip: ["a zip archive", remedies.unzip],
};

export type Encoding = keyof typeof encodings;

/** Why a whole file is refused. Each reads on from the file's name. */
export const saveProblems = phrasebook({
  otherEncoding: ({ encoding }: { encoding: Encoding }) =>
    `is ${encodings[encoding][0]}, and only plain or gzipped JSON can be read: ${encodings[encoding][1]}`,
  damagedGzip: () => "is a gzip file that is damaged or cut short",
  savedMonstersFile: () => "holds saved monsters, not a Tuxemon save: import it under “Saved monsters”",
  notSave: () => "is not a Tuxemon save: it has no list at npc_state.monsters",
  damagedBoxes: () => "is damaged: monster_boxes must give a list for each box",
  damagedPart: ({ key, kind }: { key: string; kind: string }) => `is damaged: ${key} must be ${kind}`,
  tooMany: ({ things, most }: { things: string; most: number }) => `has more ${things} than the limit of ${most}`,
});

const eras = {
  "0.4.34": ["The release 0.4.34, or one like it,", "It had five elements, and no IVs, training points or tastes. "],
  "2024-2025": ["A build of about 2024 or 2025", "It had no IVs, so they count as 0. "],
  unknown: ["An older build", ""],
};

export type Era = keyof typeof eras;

/** What was left out or changed in reading a save. */
export const saveNotes = phrasebook({
  newerSave: ({ version, newest }: { version: number; newest: number }) =>
    `This save has version ${version}, and the newest that we know is ${newest}; check its figures.`,
  olderSave: ({ version, era, mod }: { version: number; era: Era; mod?: string }) =>
    `${eras[era][0]} wrote this save (version ${version}). ${eras[era][1]}Here it plays by the rules of the` +
    ` development build of 2026${mod ? `, with the mod ${quoted(mod)}` : ""}, so its stats, HP, types, techniques` +
    " and trainers can differ from those in its own game.",
  partialCopy: () =>
    "Only your save’s party and boxes were kept. Choose the file again for its bag, daycare and story.",
  unreadItems: ({ count }: { count: number }) =>
    `Left out of the bag, for want of a name or a whole count: ${plural(count, "item")}.`,
  noSpecies: () => "The save gives it no species.",
  unknownSpecies: ({ given }: { given: string }) => `Its species ${quoted(given)} is not one that we know.`,
  noLevel: () => "The save gives no level, so it is 1, as in the game.",
  fainted: () => "It has fainted; its figures are for full HP.",
  hpOverMaximum: ({ given, most }: { given: number; most: number }) =>
    `The save gives ${given} HP, but its maximum here is ${most}.`,
  unknownIvs: ({ names }: { names: string[] }) =>
    `Its IVs${names.length < stats.length ? ` for ${listOf(names, "and")}` : ""} are unknown, as the save has none; they count as 0.`,
  trainingCut: () => "Its training points were over the caps, and are cut as the game cuts them on loading.",
  leftOut: ({ noun, given }: { noun: string; given: string }) =>
    `Its ${noun} ${quoted(given)} is not one that we know, and is left out.`,
  severalStatuses: () => "The save lists several statuses; only the first counts.",
  noKnownMoves: () => "The save lists no technique that we know; it has those of a wild one of its level.",
  extraMoves: ({ most, names }: { most: number; names: string[] }) =>
    `Only ${most} techniques fit; left out: ${listOf(names, "and")}.`,
});
