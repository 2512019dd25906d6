import type { DuelCalls } from "../../duel.js";
import type { Remark } from "../../remarks.js";
import type { Dex } from "../dex.js";

/** Either Tuxemon rule set, as the lab sees it. */
export interface LabRules extends Pick<DuelCalls<{ species: string; level: number }>, "duelSweep"> {
  readonly dex: Dex;
}

export interface StudyInput {
  level: number;
  /** The size of the sample; every pair by default. */
  pairs?: number;
  /** The size of the sample behind `byLevel`, at each level: 200 by default, and 0 for none. */
  levelPairs?: number;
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
  /** Those that have fought, the strongest first. */
  species: Standing[];
  /** The species more than two standard deviations from the mean win rate. */
  outliers: Standing[];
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
  /** Duels solved, and to solve in all. */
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
