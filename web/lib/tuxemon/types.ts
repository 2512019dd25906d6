import type { BaseMonster } from "../battle.js";

/** The public words of both Tuxemon rule sets. */

export type TuxemonStat = "hp" | "melee" | "armour" | "ranged" | "dodge" | "speed";
export type TuxemonStats = Record<TuxemonStat, number>;
export type TuxemonRange = "melee" | "touch" | "ranged" | "reach" | "reliable" | "special";
export type Preference = "great" | "good" | "average" | "bad" | "terrible";

export interface TuxemonMonsterBase extends BaseMonster {
  level: number;
  warm?: string;
  cold?: string;
  /** From −6 to +6, for every stat but HP. */
  stages?: Partial<TuxemonStats>;
  /** Final stats as read off a screen, in place of the computed ones. */
  stats?: Partial<TuxemonStats>;
}

export interface TuxemonMoveBase {
  name?: string;
  range: TuxemonRange;
  power: number;
  /** None means neutral. */
  types?: readonly string[];
  /** From 0 to 1; certain if absent. */
  accuracy?: number;
}

export interface Food {
  warm: string;
  cold: string;
  /** The game's dish with these tastes, where there is one. */
  dish: string | null;
  preference: Preference;
}

export interface Caps {
  total: number;
  perStat: TuxemonStats;
}

export interface Trainer {
  species: string;
  /** Its value in the stat that was asked for. */
  value: number;
  /** Every stat in which it is higher, and so would give a point. */
  trains: TuxemonStat[];
}
