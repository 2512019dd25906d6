import type { SpeciesRecord } from "../dataset.js";
import type { Terms } from "./crew.js";
import { arenaOf, fightsOf, ringOf, sampleSize } from "./pairs.js";
import { race } from "./race.js";
import { Entrant, type Ranking, rankingOf } from "./ranking.js";
import { labLevels, type Sizes } from "./sizes.js";
import { GroupTally, LengthTally } from "./tallies.js";
import type { FightLength, LabRules, LongFight, Survey } from "./types.js";

const pairsPerYield = 20;
const longestKept = 10;
/** Ranking reads every duel, so it is redone only when they have grown by this much. */
const growthPerRanking = 1.02;

/**
 * The table at one level, ever sharper: a fair sample of pairs, then a race for the ends of the species' ranking. All
 * other figures come from the fair sample alone. It yields at least once.
 */
export function* surveys(rules: LabRules, plan: Terms & Sizes): Generator<Survey> {
  const { dex } = rules;
  const allPairs = sampleSize(rules);
  const length = new LengthTally(plan.level);
  const [shapes, types] = [new GroupTally(), new GroupTally()];
  const entrants = new Map(ringOf(dex.species.all).map((species) => [species, new Entrant(species)]));
  const entrantOf = (species: SpeciesRecord): Entrant => entrants.get(species) as Entrant;
  const ring = [...entrants.values()];
  let longest: LongFight[] = [];
  let [pairs, focused, rankedAt] = [0, 0, 0];
  let ranking!: Ranking;

  function result(isLast = false): Survey {
    if (isLast || pairs + focused >= rankedAt * growthPerRanking)
      [ranking, rankedAt] = [rankingOf(ring), pairs + focused];
    longest = longest.sort((first, second) => second.meanTurns - first.meanTurns).slice(0, longestKept);
    return {
      ...length.result(),
      ...ranking,
      policy: plan.policy,
      foePolicy: plan.foePolicy,
      allPairs,
      focused,
      longest: [...longest],
      shapes: shapes.result(dex.shapes.all, 1 - pairs / allPairs),
      types: types.result(dex.types.all, 1 - pairs / allPairs),
    };
  }
  const isDue = (): boolean => (pairs + focused) % pairsPerYield === 0 && pairs + focused < plan.pairs + plan.focus;

  for (const { a, b, scores, duels } of fightsOf(rules, plan, plan.pairs)) {
    for (const [own, other, score] of [[a, b, scores[0]] as const, [b, a, scores[1]] as const]) {
      entrantOf(own).add(entrantOf(other), score, true);
      shapes.add([own.shape], [other.shape], score);
      types.add(own.types, other.types, score);
    }
    length.add(duels);
    const meanTurns = Math.max(...duels.map((duel) => duel.meanTurns));
    if (meanTurns > 0) longest.push({ a: a.name, b: b.name, meanTurns });
    pairs++;
    if (isDue()) yield result();
  }

  const arena = arenaOf(rules, plan);
  const duels = race(arena, ring);
  while (focused < plan.focus) {
    duels.next();
    if (!arena.isMirrored) duels.next();
    focused++;
    if (isDue()) yield result();
  }
  // Once every duel is solved, the race has only known results left to hand out.
  if (pairs + focused === allPairs) duels.next();
  yield result(true);
}

/** The length of fights alone, ever sharper. */
export function* lengths(rules: LabRules, terms: Terms, count: number): Generator<FightLength> {
  const length = new LengthTally(terms.level);
  let done = 0;
  for (const { duels } of fightsOf(rules, terms, count)) {
    length.add(duels);
    if (++done % pairsPerYield === 0 && done < count) yield length.result();
  }
  yield length.result();
}

/** One level after another, with the same pairs at each. */
export function* lengthsByLevel(rules: LabRules, terms: Terms, count: number): Generator<FightLength[]> {
  if (count === 0) return;
  let rows: FightLength[] = [];
  for (const level of labLevels) {
    const finished = rows;
    for (const row of lengths(rules, { ...terms, level }, count)) {
      rows = [...finished, row];
      yield rows;
    }
  }
}
