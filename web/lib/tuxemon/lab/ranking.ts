import type { SpeciesRecord } from "../dataset.js";
import { type Estimate, widened, wilson } from "./interval.js";
import type { Score } from "./pairs.js";
import { mean, sum } from "./tallies.js";
import type { SpeciesStanding, Survey } from "./types.js";

/** Each species' win rate against the whole roster, estimated from the opponents that it has faced. */

export class Entrant {
  readonly species: SpeciesRecord;
  /** Always a fair sample of the roster: a duel that another species asked for is not among them. */
  readonly faced: Map<Entrant, Score> = new Map();
  wins = 0;
  doubt = 0;
  /** Its record when the fair sample of pairs ended. */
  readonly inSample: { wins: number; fights: number } = { wins: 0, fights: 0 };

  constructor(species: SpeciesRecord) {
    this.species = species;
  }

  add(opponent: Entrant, score: Score, isInSample: boolean): void {
    this.faced.set(opponent, score);
    this.wins += score.wins;
    this.doubt += score.doubt;
    if (isInSample) Object.assign(this.inSample, { wins: this.wins, fights: this.faced.size });
  }

  /** A rough win rate. It leaves out the duel with `apart`, so that no duel helps to explain itself. */
  strength(apart?: Entrant): number {
    const left = apart && this.faced.get(apart);
    return (this.wins - (left?.wins ?? 0) + 2) / (this.faced.size - (left ? 1 : 0) + 4);
  }
}

/** Its interval is that of sampling alone, which more duels would narrow. */
export interface Rating extends Estimate {
  entrant: Entrant;
  /** Not drawn towards a half. */
  rate: number;
  variance: number;
}

/** Sums of squares and products about their means, of its wins and its opponents' strengths. */
function momentsOf(entrant: Entrant, allStrength: number, opponents: number) {
  const fights = entrant.faced.size;
  const rate = entrant.wins / fights;
  let [strengths, squares, products, winSquares, unfacedStrength] = [0, 0, 0, 0, allStrength - entrant.strength()];
  for (const [opponent, { wins }] of entrant.faced) {
    const strength = opponent.strength(entrant);
    strengths += strength;
    squares += strength ** 2;
    products += strength * (wins - rate);
    winSquares += (wins - rate) ** 2;
    unfacedStrength -= opponent.strength();
  }
  return {
    entrant,
    fights,
    rate,
    products,
    winSquares,
    /** What `winSquares` would be on average if every duel were won or lost outright. */
    coinSquares: (fights - 1) * rate * (1 - rate) + winSquares / fights,
    squares: squares - strengths ** 2 / fights,
    /** The variance of a coin with its win rate. The opponent matters most to a species that wins half the time. */
    coin: entrant.strength() * (1 - entrant.strength()),
    /** How much stronger its opponents were than the roster. */
    hardship: fights < opponents ? (strengths * (opponents / fights - 1) - unfacedStrength) / opponents : 0,
  };
}

/** A species' own scatter is blended with the roster's, which counts as twenty tosses of a fair coin. */
const borrowed = 20 / 4;

/**
 * A race stops following a species on the strength of its own results, and a reader looks at the luckiest rows. Both
 * make a plain 95% interval hold less often, so the variance is taken to be this much greater.
 */
const allowanceForSelection = 1.35;

/**
 * The regression estimator of survey sampling: a species' mean score, corrected for the strength of the opponents
 * that it happened to draw, by one slope fitted to the whole roster. It is exact once everyone has been faced.
 */
export function ratingsOf(entrants: readonly Entrant[]): Rating[] {
  const opponents = entrants.length - 1;
  const allStrength = sum(entrants.map((each) => each.strength()));
  const rows = entrants.filter(({ faced }) => faced.size > 0).map((each) => momentsOf(each, allStrength, opponents));
  type Row = (typeof rows)[number];
  const total = (term: (row: Row) => number): number => sum(rows.map(term));

  // The 1 and what is borrowed stand for no slope and a coin's scatter, until there are duels enough to say.
  const slope = total((row) => row.products) / (total((row) => row.coin * row.squares) + 1);
  const unexplained = ({ winSquares, products, squares, coin }: Row): number =>
    Math.max(0, winSquares - 2 * slope * coin * products + (slope * coin) ** 2 * squares);
  const usualScatter = (total(unexplained) + borrowed) / (total((row) => row.coinSquares) + borrowed);

  return rows.map((row) => {
    const { entrant, fights, coin } = row;
    const rate = Math.min(1, Math.max(0, row.rate - slope * coin * row.hardship));
    const scatter = (unexplained(row) + borrowed * usualScatter) / (row.coinSquares + borrowed);
    const noise = (scatter / fights) * (1 - fights / opponents);
    return { entrant, rate, variance: noise * coin, ...wilson(rate, noise * allowanceForSelection) };
  });
}

/** Keeps rounding from telling equals apart. */
const slack = 1e-9;

/** How many of the ascending `values` are under `limit`. */
function countUnder(values: Float64Array, limit: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((values[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export type Ranking = Pick<Survey, "species" | "outliers" | "undecided">;

/** The standings, and who is more than two standard deviations from the mean. */
export function rankingOf(entrants: readonly Entrant[]): Ranking {
  const ratings = ratingsOf(entrants).sort((first, second) => second.winRate - first.winRate);
  const rows = ratings.map((rating) => {
    const { species, faced, doubt, inSample } = rating.entrant;
    const sample = { fights: inSample.fights, winRate: inSample.fights > 0 ? inSample.wins / inSample.fights : 0.5 };
    return {
      slug: species.slug,
      name: species.name,
      fights: faced.size,
      ...widened(rating, doubt / faced.size),
      sample,
    };
  });
  const [leasts, mosts] = (["least", "most"] as const).map((end) => Float64Array.from(rows, (row) => row[end]).sort());
  const species = rows.map(
    (row): SpeciesStanding => ({
      ...row,
      bestPlace: 1 + rows.length - countUnder(leasts as Float64Array, row.most + slack),
      worstPlace: entrants.length - countUnder(mosts as Float64Array, row.least - slack),
    }),
  );

  // Sampling adds to the spread of the rates. To name an outlier it is left in, and to clear a species it is taken out.
  const middle = mean(ratings.map(({ rate }) => rate));
  const spread = mean(ratings.map(({ rate }) => (rate - middle) ** 2));
  const far = 2 * Math.sqrt(spread) + slack;
  const near = 2 * Math.sqrt(Math.max(0, spread - mean(ratings.map(({ variance }) => variance)))) + slack;
  const outliers = species.filter(({ least, most }) => least > middle + far || most < middle - far);
  const cleared = species.filter(({ least, most }) => least >= middle - near && most <= middle + near);
  return { species, outliers, undecided: entrants.length - outliers.length - cleared.length };
}
