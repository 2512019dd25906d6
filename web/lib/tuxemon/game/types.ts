import type { BattleRules, Profile } from "../../battle.js";
import type { DuelCalls } from "../../duel.js";
import type { Dataset, Effect, EvolutionStage } from "../dataset.js";
import type { Dex } from "../dex.js";
import type { TuxemonMonsterBase, TuxemonMoveBase, TuxemonStat, TuxemonStats } from "../types.js";
import type { CaptureCalls } from "./capture.js";
import type { IvFinderCalls } from "./iv-finder.js";
import type { ThresholdCalls } from "./thresholds.js";
import type { TrainingCalls } from "./training.js";

export interface GameOptions {
  /** A mod's data, in place of the base game's. */
  data?: Dataset;
}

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

export interface GameProfile extends Profile<TuxemonStat> {
  shape: TuxemonStats;
  ivs: TuxemonStats;
  training: TuxemonStats;
  custom: TuxemonStats;
  fromShape: TuxemonStats;
  fromTraining: TuxemonStats;
  /** Before tastes. */
  raw: TuxemonStats;
  coldFactors: TuxemonStats;
  warmFactors: TuxemonStats;
  /** With stages, status and held item: what damage and turn order use. */
  battleStats: TuxemonStats;
}

export interface TurnOrder {
  a: number;
  b: number;
  first: number;
}

export interface GameRules
  extends BattleRules<GameMonster, GameMove, GameField>,
    DuelCalls<GameMonster, GameField>,
    TrainingCalls,
    CaptureCalls,
    IvFinderCalls,
    ThresholdCalls {
  readonly dex: Dex;
  stats(monster: GameMonster): TuxemonStats;
  profile(monster: GameMonster): GameProfile;
  /** The two speed scores, and the chance that `a` moves first. A move that is not given is of normal speed. */
  turnOrder(input: { a: GameMonster; b: GameMonster; aMove?: string | GameMove; bMove?: string | GameMove }): TurnOrder;
}
