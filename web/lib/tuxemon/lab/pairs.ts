import type { DuelChances } from "../../duel.js";
import type { SpeciesRecord } from "../dataset.js";
import type { LabRules } from "./types.js";

export interface Fight {
  a: SpeciesRecord;
  b: SpeciesRecord;
  chances: DuelChances;
}

export const pairCount = (count: number): number => (count * (count - 1)) / 2;

/** How many pairs a sample of at most `wanted` holds. */
export const sampleSize = ({ dex }: LabRules, wanted = Infinity): number =>
  Math.min(wanted, pairCount(dex.species.all.length));

function scramble(slug: string): number {
  let hash = 0;
  for (let index = 0; index < slug.length; index++) {
    hash = Math.imul(hash ^ slug.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * Every unordered pair once, in an order whose every beginning is a fair sample. All sit in a shuffled ring, and in
 * round k each meets the two that sit k seats away. A seat depends only on the slug, so a mod's sample and the base
 * game's hold nearly the same pairs.
 */
export function* pairsOf<Entry extends { slug: string }>(entries: readonly Entry[]): Generator<[Entry, Entry]> {
  const ring = [...entries].sort((first, second) => scramble(first.slug) - scramble(second.slug));
  for (let distance = 1; distance * 2 <= ring.length; distance++) {
    const seats = distance * 2 === ring.length ? distance : ring.length;
    // Every other seat first, so that half of the first round already has everyone in it.
    for (const first of [0, 1])
      for (let seat = first; seat < seats; seat += 2)
        yield [ring[seat] as Entry, ring[(seat + distance) % ring.length] as Entry];
  }
}

/** Solves the first `count` pairs. A duel mirrors its reverse, so one serves both sides. */
export function* fightsOf(rules: LabRules, level: number, count: number): Generator<Fight> {
  let left = count;
  for (const [a, b] of pairsOf(rules.dex.species.all)) {
    if (left-- <= 0) return;
    for (const chances of rules.duelSweep({ a: { species: a.slug, level }, species: [b.slug] }))
      yield { a, b, chances };
  }
}
