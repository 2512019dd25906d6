import { fightsOf, sampleSize } from "./pairs.js";
import { GroupTally, LengthTally, sum, WinTally } from "./tallies.js";
import type { FightLength, LabRules, LongFight, Standing, Survey } from "./types.js";

export const labLevels: readonly number[] = [5, 10, 20, 35, 50, 75, 100];

const pairsPerYield = 20;
const longestKept = 10;

export function outliersOf(standings: readonly Standing[]): Standing[] {
  const rates = standings.map(({ winRate }) => winRate);
  const mean = sum(rates) / rates.length;
  const deviation = Math.sqrt(sum(rates.map((rate) => (rate - mean) ** 2)) / rates.length);
  // The small margin keeps rounding from making outliers among equals.
  return standings.filter(({ winRate }) => Math.abs(winRate - mean) > 2 * deviation + 1e-9);
}

/** The table at one level, ever sharper. It yields at least once. */
export function* surveys(rules: LabRules, level: number, count: number): Generator<Survey> {
  const { dex } = rules;
  const length = new LengthTally(level);
  const [species, shapes, types] = [new WinTally(), new GroupTally(), new GroupTally()];
  let longest: LongFight[] = [];

  function result(): Survey {
    const standings = species.standings(dex.species.all).sort((first, second) => second.winRate - first.winRate);
    longest = longest.sort((first, second) => second.meanTurns - first.meanTurns).slice(0, longestKept);
    return {
      ...length.result(),
      allPairs: sampleSize(rules),
      species: standings,
      outliers: outliersOf(standings),
      longest: [...longest],
      shapes: shapes.result(dex.shapes.all),
      types: types.result(dex.types.all),
    };
  }

  let done = 0;
  for (const { a, b, chances } of fightsOf(rules, level, count)) {
    const score = (1 + chances.win - chances.lose) / 2;
    for (const [own, other, wins] of [[a, b, score] as const, [b, a, 1 - score] as const]) {
      species.add(own.slug, wins);
      shapes.add([own.shape], [other.shape], wins);
      types.add(own.types, other.types, wins);
    }
    length.add(chances);
    if (chances.meanTurns > 0) longest.push({ a: a.name, b: b.name, meanTurns: chances.meanTurns });
    if (++done % pairsPerYield === 0 && done < count) yield result();
  }
  yield result();
}

/** The length of fights alone, ever sharper. */
export function* lengths(rules: LabRules, level: number, count: number): Generator<FightLength> {
  const length = new LengthTally(level);
  let done = 0;
  for (const { chances } of fightsOf(rules, level, count)) {
    length.add(chances);
    if (++done % pairsPerYield === 0 && done < count) yield length.result();
  }
  yield length.result();
}

/** One level after another, with the same pairs at each. */
export function* lengthsByLevel(rules: LabRules, count: number): Generator<FightLength[]> {
  if (count === 0) return;
  let rows: FightLength[] = [];
  for (const level of labLevels) {
    const finished = rows;
    for (const row of lengths(rules, level, count)) {
      rows = [...finished, row];
      yield rows;
    }
  }
}
