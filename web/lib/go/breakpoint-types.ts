import type { Noted } from "../remarks.js";
import type { GoRaidTier } from "./raid-types.js";
import type { GoPrice } from "./standing-types.js";
import type { GoEntrant, GoField, GoMonster, GoTriple } from "./types.js";

export interface GoBreakpointsInput {
  monster: GoMonster;
  /** From 1 to 100. */
  foes: readonly GoMonster[];
  /** A gym or a raid if absent. Friendship and an ally's Mega help only `monster`. */
  field?: Pick<GoField, "trainerBattle" | "weather" | "friendship" | "megaBoost">;
  /** Makes each foe a raid boss of this tier, whatever its level and IVs. */
  tier?: GoRaidTier;
  /** One of `dex.leagues`. Whoever is over its cap is taken at the highest level within it. */
  league?: string;
  /** In place of the league's own. With neither there is no cap. */
  cpCap?: number;
  /** 50 if absent. */
  levelCap?: number;
  ivFloor?: number;
  /** These two change the prices. */
  purified?: boolean;
  lucky?: boolean;
}

/** The two ways to a stat: powering up, or finding one with other IVs. */
export interface GoStatGoal {
  /** The Attack or Defense at which the figure changes, before shadow and stages. */
  stat: number;
  /** The lowest level that gets there with its own IVs, within the caps, and its cost. Null if none does. */
  level: number | null;
  cost: GoPrice | null;
  /** How many spreads get there at the highest level that the caps allow them, and the best ranked of those. */
  spreads: number;
  best: GoEntrant | null;
}

export interface GoDamageSteps {
  /** The fast move's name. */
  move: string;
  damage: number;
  /** Each better figure that a level or a spread gives, the nearest first. */
  steps: (GoStatGoal & { damage: number })[];
}

/** A side as the figures take it. */
export interface GoBreakpointSide {
  /** "Shadow Swampert" */
  name: string;
  /** These two are null for a raid boss. */
  level: number | null;
  ivs: GoTriple | null;
  attack: number;
  defense: number;
}

export interface GoFoeBreakpoints extends GoBreakpointSide {
  /** Breakpoints: your fast move on it. */
  dealt: GoDamageSteps;
  /** Bulkpoints: its fast move on you. */
  taken: GoDamageSteps;
  /** Whose charged move goes first, and the ways to pass its Attack. Null outside a trainer battle. */
  priority: (GoStatGoal & { now: "win" | "tie" | "lose" }) | null;
}

export interface GoBreakpoints extends Noted {
  monster: GoBreakpointSide;
  /** "in the Great League", or "in a gym, rain weather". */
  setting: string;
  /** In the order given. */
  foes: GoFoeBreakpoints[];
}

export interface GoBreakpointCalls {
  /** The levels and IVs at which a fast move gains or saves a point, or a charged move goes first, against each foe. */
  breakpoints(input: GoBreakpointsInput): GoBreakpoints;
}
