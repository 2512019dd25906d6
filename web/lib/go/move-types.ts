import type { Named } from "../names.js";
import type { moveMarks, types } from "./vocabulary.js";

type GoType = (typeof types)[number];

export interface GoStageChange {
  readonly attack?: number;
  readonly defense?: number;
}

/** `energy` is what a fast move gains or a charged one costs, and is never negative. */
export interface GoMoveRecord extends Named {
  readonly type: GoType;
  readonly isFast: boolean;
  readonly trainer: {
    readonly power: number;
    readonly energy: number;
    /** Half seconds; 1 for a charged move. */
    readonly turns: number;
    /** One roll decides all the changes. */
    readonly buffs?: { readonly chance: number; readonly self?: GoStageChange; readonly foe?: GoStageChange };
  };
  /** In gyms too. */
  readonly raid: { readonly power: number; readonly energy: number; readonly seconds: number };
}

/**
 * How a move is had, if not by an ordinary TM. `elite`: by an Elite TM or an event. `legacy`: only by an event.
 * `special`: by an item or a change of form. `mega`: a Mega's third charged move. `costume`: by some costumes.
 */
export type GoMoveMark = (typeof moveMarks)[number] | "shadow" | "purified";

export interface GoLearntMove extends Named {
  readonly mark?: GoMoveMark;
}

export interface GoLearnset {
  fast: GoLearntMove[];
  charged: GoLearntMove[];
}

export type GoMoveUse = "trainer" | "raid";

/** What it takes to use a move, in the kind of battle that was asked about. */
export interface GoPace {
  isFast: boolean;
  /** Gained by a fast move, spent by a charged one. */
  energy: number;
  /** Half seconds. */
  turns: number;
  mark?: GoMoveMark;
  /** For a charged move: the name of the attacker's fast move, and its uses before each of the first three throws. */
  fastMove?: string;
  counts?: number[];
}

export interface GoMoveset {
  /** Slugs, the fast move first. */
  moves: string[];
  /** An estimate of damage a turn in trainer battles, and of damage a second in raids. */
  score: number;
  shareOfBest: number;
}

export interface GoLeagueRecord extends Named {
  readonly cpCap: number;
  readonly levelCap?: number;
  readonly allowsMegas: boolean;
  /** Only what was caught during the season may enter. */
  readonly needsNewCatch: boolean;
  /** An entrant must have one of these. */
  readonly types?: readonly GoType[];
  /** Slugs of species. */
  readonly only?: readonly string[];
  readonly banned: readonly string[];
}
