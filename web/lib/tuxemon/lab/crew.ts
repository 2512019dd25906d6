import type { DuelChances } from "../../duel.js";
import type { LabPolicy, LabRules } from "./types.js";

/** Other threads that solve a study's pairs ahead of it. It never waits for them, and they never change its result. */

export interface Terms {
  level: number;
  policy: LabPolicy;
  foePolicy: LabPolicy;
}

type Pair = readonly [a: { slug: string }, b: { slug: string }];

export interface Order {
  terms: Terms;
  pairs: [a: string, b: string][];
}

/** The duels of each pair of an order. */
export type Solved = DuelChances[][];

/** A thread with the same rules. It answers its orders in turn. */
export interface Helper {
  send(order: Order): void;
  /** Its next answer, if that has come. */
  receive(): Solved | undefined;
}

export function duelOf(rules: LabRules, { level, policy, foePolicy }: Terms, a: string, b: string): DuelChances {
  const input = { a: { species: a, level }, species: [b], policy: { a: policy, b: foePolicy } };
  return rules.duelSweep(input)[0] as DuelChances;
}

/** With one policy for both sides, a duel mirrors its reverse, so one serves both. */
export const isMirrored = ({ policy, foePolicy }: Terms): boolean => policy === foePolicy;

const duelsOf = (rules: LabRules, terms: Terms, a: string, b: string): DuelChances[] =>
  isMirrored(terms) ? [duelOf(rules, terms, a, b)] : [duelOf(rules, terms, a, b), duelOf(rules, terms, b, a)];

/** A helper's whole work. */
export const fill = (rules: LabRules, { terms, pairs }: Order): Solved =>
  pairs.map(([a, b]) => duelsOf(rules, terms, a, b));

/** Of a machine with so many cores. Past these, the study's own tallies could not keep up. */
export const helpersFor = (cores: number): number => Math.min(cores, 16) - 1;

const pairsPerOrder = 20;
/** Enough to keep a helper busy while the study is in a long duel. */
const ordersPerHelper = 8;
/** How many orders ahead the helpers work, for each thread. It bounds the answers that wait in memory. */
const leadPerThread = 64;

interface Batch<Each> {
  pairs: Each[];
  isSent?: boolean;
  solved?: Solved;
}

export class Crew {
  /** Each helper, with the batches that it has yet to answer. */
  readonly #owing: Map<Helper, Batch<Pair>[]>;

  constructor(helpers: readonly Helper[] = []) {
    this.#owing = new Map(helpers.map((helper) => [helper, []]));
  }

  /** Each pair in its order, with its duels. */
  *solve<Each extends Pair>(rules: LabRules, terms: Terms, pairs: Iterable<Each>): Generator<[Each, DuelChances[]]> {
    const ahead: Batch<Each>[] = [];
    const batches = batchesOf(pairs);
    for (;;) {
      while (ahead.length < leadPerThread * (this.#owing.size + 1)) {
        const { value } = batches.next();
        if (!value) break;
        ahead.push(value);
      }
      const batch = ahead.shift();
      if (!batch) return;
      for (const [place, pair] of batch.pairs.entries()) {
        if (place % 5 === 0) this.#trade(terms, ahead);
        yield [pair, batch.solved?.[place] ?? duelsOf(rules, terms, pair[0].slug, pair[1].slug)];
      }
    }
  }

  /** A free helper takes the furthest batch, which it has the most time for. What none takes is the study's own. */
  #trade({ level, policy, foePolicy }: Terms, ahead: readonly Batch<Pair>[]): void {
    for (const [helper, owed] of this.#owing) {
      for (let solved = helper.receive(); solved; solved = helper.receive())
        (owed.shift() as Batch<Pair>).solved = solved;
      while (owed.length < ordersPerHelper) {
        const batch = ahead.findLast(({ isSent }) => !isSent);
        if (!batch) break;
        batch.isSent = true;
        owed.push(batch);
        helper.send({ terms: { level, policy, foePolicy }, pairs: batch.pairs.map(([a, b]) => [a.slug, b.slug]) });
      }
    }
  }
}

function* batchesOf<Each>(all: Iterable<Each>): Generator<Batch<Each>, undefined> {
  let pairs: Each[] = [];
  for (const pair of all) {
    if (pairs.push(pair) < pairsPerOrder) continue;
    yield { pairs };
    pairs = [];
  }
  if (pairs.length > 0) yield { pairs };
}

const crews = new WeakMap<LabRules, Crew>();

/** The same rules, whose studies have these helpers. */
export function withHelpers(rules: LabRules, helpers: readonly Helper[]): LabRules {
  const helped: LabRules = { dex: rules.dex, duelSweep: (input) => rules.duelSweep(input) };
  crews.set(helped, new Crew(helpers));
  return helped;
}

export const crewOf = (rules: LabRules): Crew => crews.get(rules) ?? new Crew();
