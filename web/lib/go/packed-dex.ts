import { fromPlainColumns } from "../columns.js";
import type { GoLeagueRecord } from "./move-types.js";
import type { moveMarks } from "./vocabulary.js";

/** Small whole numbers as a character each, after a `~` for each 88 in it. That saves a third of their gzipped size. */
export type Digits = string;
const [base, firstCode, backslash] = [88, 35, 92];

export const toDigits = (numbers: readonly number[]): Digits =>
  numbers
    .map((number) => {
      const code = firstCode + (number % base);
      return "~".repeat(Math.floor(number / base)) + String.fromCharCode(code < backslash ? code : code + 1);
    })
    .join("");

export function fromDigits(digits: Digits): number[] {
  const numbers: number[] = [];
  for (let at = 0, carried = 0; at < digits.length; at++) {
    const code = digits.charCodeAt(at);
    if (digits[at] === "~") carried += base;
    else {
      numbers.push(carried + code - firstCode - Number(code > backslash));
      carried = 0;
    }
  }
  return numbers;
}

/** Places in a list, each as the step from the one before. */
export type Steps = Digits;

export const toSteps = (places: readonly number[]): Steps =>
  toDigits([...new Set(places)].sort((a, b) => a - b).map((place, at, all) => place - (all[at - 1] ?? 0)));

export function fromSteps(steps: Steps = ""): number[] {
  let place = 0;
  return fromDigits(steps).map((step) => (place += step));
}

export const speciesFlags = ["canBeShadow", "isLegendary", "isPredicted", "isProvisional"] as const;

type SpeciesFigure = "step" | "toNormalForm" | "flags" | "firstType" | "secondType" | "attack" | "defense" | "stamina";

/** Columns in the order of the National Dex. Other rows are named by how far away they are. */
export interface PackedSpecies {
  /** `name|alias|alias;…`. A name that starts with `-` ends its species' name, and `@` in an alias is the name. */
  names: string;
  /** `step` is from the number of the row before. A type is its place in `types` plus 1, or 0 for none. */
  figures: Record<SpeciesFigure, Digits>;
  /** These two are lists. */
  evolutions: string;
  /** The usual and the purified price of each evolution. */
  candy: string;
}

export interface PackedMoves {
  names: string;
  /** `type` is a place in `types`, and only a fast move has `turns`. `tenths` are of a second, in raids. */
  figures: Record<"type" | "turns" | "power" | "energy" | "raidPower" | "raidEnergy" | "tenths", Digits>;
  /** Lists of the chance, then the changes to its user's Attack and Defense, and to the foe's. */
  buffs: string;
}

export const rowsIn = <Key extends string>(figures: Record<Key, Digits>): Record<Key, number>[] =>
  fromPlainColumns(Object.fromEntries(Object.entries<Digits>(figures).map(([key, each]) => [key, fromDigits(each)])));

/** Lists have a space between them, and commas within. */
export const listsIn = (column: string): number[][] =>
  column.split(" ").map((list) => (list ? list.split(",").map(Number) : []));

/** Made by scripts/lib/go/dex.mjs. */
export interface PackedDex {
  date: string;
  species: PackedSpecies;
  moves: PackedMoves;
  /** The `Steps` of each species' moves, with spaces between. */
  learnsets: Record<"usual" | (typeof moveMarks)[number], string>;
  leagues: (Omit<GoLeagueRecord, "only" | "banned"> & { only?: Steps; banned: Steps })[];
}

export const slugOf = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("+", " plus")
    .replace(/[^a-z0-9 -]/g, "")
    .replaceAll(" ", "-");
