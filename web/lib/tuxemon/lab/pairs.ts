import type { DuelChances } from "../../duel.js";
import { loseRange, winRange } from "../../win-chance.js";
import type { SpeciesRecord } from "../dataset.js";
import type { LabPolicy, LabRules } from "./types.js";

/** What a duel gives one side. */
export interface Score {
  /** A fight that nobody wins counts as half a win. */
  wins: number;
  /** How far `wins` may be off either way, because the duel was not solved to its end. */
  doubt: number;
}

export const reversed = ({ wins, doubt }: Score): Score => ({ wins: 1 - wins, doubt });

/** The middle of what the bounds allow, which a sample narrows. */
function scoreOf(chances: DuelChances): Score {
  const { win, lose, unresolved, gap, estimate } = chances;
  if (!estimate) return { wins: (1 + win - lose) / 2, doubt: unresolved / 2 + gap };
  const [wins, losses] = [winRange(chances), loseRange(chances)];
  const [least, most] = [(1 + wins[0] - losses[1]) / 2, (1 + wins[1] - losses[0]) / 2];
  return { wins: (least + most) / 2, doubt: (most - least) / 2 + gap };
}

export interface Fight {
  a: SpeciesRecord;
  b: SpeciesRecord;
  scores: [a: Score, b: Score];
  duels: DuelChances[];
}

export interface Terms {
  level: number;
  policy: LabPolicy;
  foePolicy: LabPolicy;
}

/** Where any two species meet on the same terms. */
export interface Arena {
  /** With one policy for both sides, a duel mirrors its reverse, so one serves both. */
  isMirrored: boolean;
  duel(a: SpeciesRecord, b: SpeciesRecord): Score & { chances: DuelChances };
}

export function arenaOf(rules: LabRules, { level, policy, foePolicy }: Terms): Arena {
  return {
    isMirrored: policy === foePolicy,
    duel(a, b) {
      const input = { a: { species: a.slug, level }, species: [b.slug], policy: { a: policy, b: foePolicy } };
      const chances = rules.duelSweep(input)[0] as DuelChances;
      return { ...scoreOf(chances), chances };
    },
  };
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

export const ringOf = <Entry extends { slug: string }>(entries: readonly Entry[]): Entry[] =>
  [...entries].sort((first, second) => scramble(first.slug) - scramble(second.slug));

/** Everyone else in the ring, the nearest first: the order in which `pairsOf` brings them. */
export function* opponentsOf<Entry>(ring: readonly Entry[], seat: number): Generator<Entry, undefined> {
  for (let distance = 1; distance * 2 <= ring.length; distance++) {
    yield ring[(seat + distance) % ring.length] as Entry;
    if (distance * 2 < ring.length) yield ring.at(seat - distance) as Entry;
  }
}

/**
 * Every unordered pair once, in an order whose every beginning is a fair sample. All sit in a shuffled ring, and in
 * round k each meets the two that sit k seats away. A seat depends only on the slug, so a mod's sample and the base
 * game's hold nearly the same pairs.
 */
export function* pairsOf<Entry extends { slug: string }>(entries: readonly Entry[]): Generator<[Entry, Entry]> {
  const ring = ringOf(entries);
  for (let distance = 1; distance * 2 <= ring.length; distance++) {
    const seats = distance * 2 === ring.length ? distance : ring.length;
    // Every other seat first, so that half of the first round already has everyone in it.
    for (const first of [0, 1])
      for (let seat = first; seat < seats; seat += 2)
        yield [ring[seat] as Entry, ring[(seat + distance) % ring.length] as Entry];
  }
}

/** Solves the first `count` pairs, each in one duel or, where the policies differ, in one from each side. */
export function* fightsOf(rules: LabRules, terms: Terms, count: number): Generator<Fight> {
  const arena = arenaOf(rules, terms);
  let left = count;
  for (const [a, b] of pairsOf(rules.dex.species.all)) {
    if (left-- <= 0) return;
    const { chances, ...score } = arena.duel(a, b);
    if (arena.isMirrored) yield { a, b, scores: [score, reversed(score)], duels: [chances] };
    else {
      const { chances: returnChances, ...returnScore } = arena.duel(b, a);
      yield { a, b, scores: [score, returnScore], duels: [chances, returnChances] };
    }
  }
}
