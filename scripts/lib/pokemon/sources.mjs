import { Dex } from "@pkmn/dex";
import { Generations } from "@smogon/calc";

/** `calc` says what each generation holds and has the figures that bear on damage; `dex` has all the rest. */
export const sourcesOf = (generation) => ({
  generation,
  calc: Generations.get(generation),
  dex: Dex.forGen(generation),
});

export const statIds = ["hp", "atk", "def", "spa", "spd", "spe"];

/** Drops what is absent, false or empty, so that records stay small. */
export const sparse = (record) =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => value && value.length !== 0));

/** Turns `{ rule: "a b" }` into a map from `a` and `b` to `rule`. */
export const inverted = (lists) =>
  new Map(Object.entries(lists).flatMap(([value, keys]) => keys.split(/\s+/).map((key) => [key, value])));
