import type { Remark } from "../../remarks.js";
import type { PokemonStats } from "../records.js";

/** The move of one monster that knocks out the other soonest. */
export interface GridAttack {
  move: string;
  min: number;
  max: number;
  /** The target's. */
  maxHp: number;
  /** The first turn by which a knockout is at least as likely as not; null if none is. */
  turns: number | null;
  /** Of a knockout by then. */
  chance: number;
}

export interface GridCell {
  /** Null for a monster with no move. */
  deals: GridAttack | null;
  takes: GridAttack | null;
  /** The chance that yours moves first when both use those moves. */
  first: number;
  /** Who needs fewer turns, or else is likelier to move first; null if neither. */
  winner: "a" | "b" | null;
}

export interface TeamGrid {
  /** `cells[i][j]` is `a[i]` against `b[j]`. */
  cells: GridCell[][];
  notes: string[];
  remarks: Remark[];
}

export interface SpeedTier {
  /** Its place in `foes`. */
  foe: number;
  speed: number;
  /** The monster's against this foe, whose ability can change it. */
  ownSpeed: number;
  /** The chance that the monster moves first at equal priority: 0, 0.5 or 1. */
  first: number;
  /** The fewest Speed EVs with which it moves first, or under Trick Room the most; null if no number does. */
  evs: number | null;
  /** The same with a nature that raises Speed, or under Trick Room lowers it. */
  evsWithNature: number | null;
}

export interface SpeedTiers {
  speed: number;
  /** The foes in the order that they move. */
  tiers: SpeedTier[];
  /** The nearest foe that it does not yet move before. */
  next: SpeedTier | null;
  notes: string[];
  remarks: Remark[];
}

export interface FoundSpread {
  nature: string;
  evs: PokemonStats;
  stats: PokemonStats;
  /** The EVs that are not spent. */
  left: number;
  /** Of each goal. */
  chances: number[];
}

export interface SpreadResult {
  /** Null if no legal spread meets every goal. */
  spread: FoundSpread | null;
  /** If there is none: the places of goals that cannot all be met, though they can without any one of them. */
  clash: number[];
  /** If there is none: the EVs that each goal takes by itself, or null if it cannot be met. */
  alone: (number | null)[];
  notes: string[];
  remarks: Remark[];
}
