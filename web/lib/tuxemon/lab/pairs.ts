import type { DuelChances } from "../../duel.js";
import { loseRange, winRange } from "../../win-chance.js";
import type { SpeciesRecord } from "../dataset.js";
import { crewOf, duelOf, isMirrored, type Terms } from "./crew.js";
import type { LabRules } from "./types.js";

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

/** Where any two species meet on the same terms. */
export interface Arena {
  isMirrored: boolean;
  duel(a: SpeciesRecord, b: SpeciesRecord): Score;
}

export function arenaOf(rules: LabRules, terms: Terms): Arena {
  return {
    isMirrored: isMirrored(terms),
    duel: (a, b) => scoreOf(duelOf(rules, terms, a.slug, b.slug)),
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

function* firstOf<Entry>(count: number, entries: Iterable<Entry>): Generator<Entry> {
  let left = count;
  for (const entry of entries) {
    if (left-- <= 0) return;
    yield entry;
  }
}

/** Solves the first `count` pairs, each in one duel or, where the policies differ, in one from each side. */
export function* fightsOf(rules: LabRules, terms: Terms, count: number): Generator<Fight> {
  for (const [[a, b], duels] of crewOf(rules).solve(rules, terms, firstOf(count, pairsOf(rules.dex.species.all)))) {
    const [score, returnScore = reversed(score)] = duels.map(scoreOf) as [Score, Score?];
    yield { a, b, scores: [score, returnScore], duels };
  }
}
