import type { DuelCalls } from "../../duel.js";
import type { Remark } from "../../remarks.js";
import type { Dex } from "../dex.js";

/** Either Tuxemon rule set, as the lab sees it. */
export interface LabRules extends Pick<DuelCalls<{ species: string; level: number }>, "duelSweep"> {
  readonly dex: Dex;
}

export type LabPolicy = "strongest" | "random" | "best";

/** A first look at 822 pairs; a tenth of the table, spent where the ranking is unsure; or every pair. */
export type LabSize = "first" | "quick" | "whole";

export interface StudyInput {
  level: number;
  /** Sets `pairs`, `focus` and `levelPairs`, where they are not given. */
  size?: LabSize;
  /** The size of the fair sample; every pair by default. */
  pairs?: number;
  /** How many more pairs to solve for the species that may be among the best or the worst; none by default. */
  focus?: number;
  /** The size of the sample behind `byLevel`, at each level: 200 by default, and 0 for none. */
  levelPairs?: number;
  /** How the species that is being scored plays; `"strongest"` by default. */
  policy?: LabPolicy;
  /** How its opponents play; the same by default. If it differs, a pair takes two duels. */
  foePolicy?: LabPolicy;
}

export interface FightLength {
  level: number;
  /** How many pairs these figures cover. */
  pairs: number;
  /** Over the fights that end; 0 if none does. */
  meanTurns: number;
  medianTurns: number;
  /** The share of fights that end on turn 2, 3 or 4. */
  nearAim: number;
  /** The share that outlasts 100 turns, or is too unlikely to follow. */
  unresolved: number;
  /** Entry n is the share that ends on turn n + 1. */
  turns: number[];
}

export interface Standing {
  slug: string;
  name: string;
  fights: number;
  /** A fight that nobody wins counts as half a win. */
  winRate: number;
  /** A 95% interval for the whole table's win rate, widened by what is unresolved. */
  least: number;
  most: number;
}

/** Its `winRate` is an estimate of the whole table's, not the plain mean of its fights. */
export interface SpeciesStanding extends Standing {
  /** The places that the intervals leave open, from 1. */
  bestPlace: number;
  worstPlace: number;
  /** The plain mean over the fair sample, in which a mod and the base game meet nearly the same opponents. */
  sample: { fights: number; winRate: number };
}

export interface HeatMap {
  /** Those that have fought, in the data's order. */
  groups: Standing[];
  /** The win rate of the row against the column, or null if they have not met. */
  cells: (number | null)[][];
}

export interface LongFight {
  a: string;
  b: string;
  meanTurns: number;
}

export interface Survey extends FightLength {
  /** The pairs in the whole table. */
  allPairs: number;
  /** Pairs solved for the species' ranking alone, beyond `pairs`. */
  focused: number;
  policy: LabPolicy;
  foePolicy: LabPolicy;
  /** Those that have fought, the strongest first. */
  species: SpeciesStanding[];
  /** The species whose whole interval is more than two standard deviations from the mean win rate. */
  outliers: SpeciesStanding[];
  /** How many species may or may not be outliers. */
  undecided: number;
  longest: LongFight[];
  shapes: HeatMap;
  types: HeatMap;
}

export interface Findings {
  survey: Survey;
  byLevel: FightLength[];
}

export interface Study extends Findings {
  /** The same for the base game, if it was given to compare with. */
  base?: Findings;
  notes: string[];
  remarks: Remark[];
  /** Pairs solved, and to solve in all. */
  done: number;
  total: number;
}

export interface DivisorSearch {
  /** The best so far. */
  damageDivisor: number;
  /** With that divisor, at the level that was asked for. */
  length: FightLength;
  /** With that divisor; empty until the search ends. */
  byLevel: FightLength[];
  /** Samples solved, and at most to solve. */
  done: number;
  total: number;
}
