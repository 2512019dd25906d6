import type { WinChance } from "../duel.js";
import type { Noted } from "../remarks.js";
import type { GoDuelOptions } from "./duel-types.js";
import type { GoDuelist, GoTriple } from "./types.js";

/** What a monster may leave to its defaults, filled in. */
export interface GoBuild {
  level: number;
  ivs: GoTriple;
  moves: string[];
}

export interface GoStrongestInput {
  /** One of `dex.leagues`, whose cap, types and bans then hold; the Great League if absent. */
  league?: string;
  /** In place of the league's own. */
  cpCap?: number;
  /** 50 if absent. */
  levelCap?: number;
  /** From 1 to 100; 20 if absent. */
  top?: number;
}

export interface GoStrongest extends Noted {
  league: string;
  cpCap: number;
  /** How many species were weighed. */
  count: number;
  strongest: {
    name: string;
    /** With its rank 1 IVs, their level, and its best moves. */
    monster: GoBuild & { species: string };
    /** An estimated battle rating against the others. */
    score: number;
  }[];
}

export interface GoMatchupsInput extends GoDuelOptions {
  a: GoDuelist;
  /** From 1 to 100. */
  foes: readonly GoDuelist[];
  /** For a monster that gives none of its own; 1 each if absent. */
  shields?: { a?: number; b?: number };
  /** A second monster to meet the same foes, such as `a` with other IVs. */
  compare?: GoDuelist;
}

/** `win` and `lose` are for the side that wins more often than not. `unsure` is for a search that stopped short. */
export type GoVerdict = "win" | "even" | "lose" | "unsure";

export interface GoOutcome extends WinChance {
  verdict: GoVerdict;
  lose: number;
  rating: number;
}

export interface GoMatchup extends GoOutcome {
  /** "Shadow Swampert" */
  name: string;
  types: string[];
  cp: number;
  /** As it fought. */
  foe: GoDuelist & GoBuild;
  compared?: GoOutcome;
  /** Whether the two verdicts are sure, and differ. */
  isFlipped: boolean;
  /** What is unsure in this duel. */
  notes: string[];
}

export interface GoTally extends Record<GoVerdict, number> {
  /** The mean. */
  rating: number;
}

export interface GoMatchups extends Noted {
  /** In the order of `foes`. */
  rows: GoMatchup[];
  tally: GoTally;
  comparedTally?: GoTally;
}

export interface GoMatchupCalls {
  /** The species that do best in a league by a quick estimate, for `matchups` to duel. */
  leagueStrongest(input?: GoStrongestInput): GoStrongest;
  matchups(input: GoMatchupsInput): GoMatchups;
  /** The same, after each foe. */
  matchupSteps(input: GoMatchupsInput): Generator<GoMatchups>;
}
