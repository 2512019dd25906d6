import { type Arena, opponentsOf, reversed } from "./pairs.js";
import { type Entrant, type Rating, ratingsOf } from "./ranking.js";

/** How many places at each end of the table the race is for. */
const placesSought = 10;
/** Between two looks at the table, this many species each face this many more opponents. */
const heatSize = 16;
const heatLength = 4;

/** A species that is surely at an end goes on until it is this far inside, so that the ends are put in order too. */
const inside = 0.04;
/** Among hundreds of species some are sure to start unluckily, so the race widens each interval this much. */
const caution = 1.4;

/** Those whose intervals lie furthest on both sides of the line that bounds an end of the table. */
function contenders(ring: readonly Entrant[]): Entrant[] {
  const ratings = ratingsOf(ring).sort((first, second) => second.winRate - first.winRate);
  const places = Math.min(placesSought, Math.ceil(ratings.length / 4));
  const [top, bottom] = [ratings[places - 1]?.winRate ?? 0, ratings.at(-places)?.winRate ?? 1];
  function urgency({ winRate, least, most }: Rating): number {
    const reach = (caution * (most - least)) / 2;
    const [low, high] = [winRate - reach, winRate + reach];
    return Math.max(Math.min(high - top, top + inside - low), Math.min(bottom - low, high - bottom + inside));
  }
  const rated = ratings.sort((first, second) => urgency(second) - urgency(first)).map(({ entrant }) => entrant);
  const unrated = ring.filter(({ faced }) => faced.size === 0);
  return [...unrated, ...rated].filter(({ faced }) => faced.size < ring.length - 1).slice(0, heatSize);
}

/**
 * Solves duels where the ranking is unsure, yielding after each, until everyone has faced everyone.
 *
 * The race picks who fights, never whom: a contender meets the next of its own fair order of opponents. The opponent
 * does not count that duel, or it would seem to meet only the best and the worst. It gets the result for nothing if
 * its own order comes that far.
 */
export function* race(arena: Arena, ring: readonly Entrant[]): Generator<void> {
  const orders = new Map(ring.map((entrant, seat) => [entrant, opponentsOf(ring, seat)]));
  for (let heat = contenders(ring); heat.length > 0; heat = contenders(ring))
    for (const entrant of heat) {
      const order = orders.get(entrant) as Generator<Entrant, undefined>;
      for (const goal = entrant.faced.size + heatLength; entrant.faced.size < goal; ) {
        const opponent = order.next().value;
        if (!opponent) break;
        if (entrant.faced.has(opponent)) continue;
        const known = arena.isMirrored ? opponent.faced.get(entrant) : undefined;
        const { wins, doubt } = known ? reversed(known) : arena.duel(entrant.species, opponent.species);
        entrant.add(opponent, { wins, doubt }, false);
        if (!known) yield;
      }
    }
}
