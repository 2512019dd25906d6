import type { Effect, EvolutionStage } from "../dataset.js";
import type { TuxemonMonsterBase, TuxemonMoveBase, TuxemonStat, TuxemonStats } from "../types.js";

export interface GameSpecies {
  name?: string;
  /** A shape's name, or its six figures. */
  shape: string | TuxemonStats;
  types?: readonly string[];
  stage?: EvolutionStage;
  catchRate?: number;
  catchResistance?: readonly [lower: number, upper: number];
}

export interface GameMove extends TuxemonMoveBase {
  /** Plain damage if absent. */
  effects?: readonly Effect[];
  /** The steps of a `statchange` effect: `{ speed: { step: -1 } }`. */
  statChanges?: Partial<Record<TuxemonStat, { step: number }>>;
  /** As in the game's data; `["enemy_monster"]` if absent. */
  target?: readonly string[];
  potency?: number;
  healingPower?: number;
  recharge?: number;
  /** The speed tier, from −3 to 3. */
  speed?: number;
}

/** What a save adds to one technique's figures. */
export interface MoveBoost {
  move: string;
  power?: number;
  accuracy?: number;
  potency?: number;
  healingPower?: number;
}

export type ExperienceGroup = "default" | "fast" | "slow";
export type Acquisition = "captured" | "created" | "unknown" | "traded" | "rescued" | "bred" | "gifted" | "purchased";
export type Gender = "male" | "female" | "neuter";

export interface GameMonster extends TuxemonMonsterBase {
  species: string | GameSpecies;
  ivs?: Partial<TuxemonStats>;
  training?: Partial<TuxemonStats>;
  /** Lasting boosts, as a save holds them. */
  custom?: Partial<TuxemonStats>;
  /** Its types right now, if a berry or a technique has changed them. */
  currentTypes?: readonly string[];
  item?: string;
  status?: string;
  moves?: readonly (string | GameMove)[];
  moveBoosts?: readonly MoveBoost[];
  /** By default, just what its level needs. */
  totalExperience?: number;
  experienceGroup?: ExperienceGroup;
  acquisition?: Acquisition;
  bond?: number;
  gender?: Gender;
}

export interface GameField {
  /** How many monsters stand on the target's side: 1, or 2 in a double battle. */
  foes?: number;
  /** The hour, 0 to 23, for techniques that heal by daylight or moonlight. */
  hour?: number;
  indoors?: boolean;
}
