import type { BattleRules, Profile } from "../../battle.js";
import type { Dataset } from "../dataset.js";
import type { Dex } from "../dex.js";
import type { Guide } from "../guide/types.js";
import type { TuxemonStat, TuxemonStats } from "../types.js";
import type { WorldDex } from "../world/types.js";
import type { CaptureCalls } from "./capture.js";
import type { ChallengeCalls, GameDuelCalls } from "./fight/types.js";
import type { GameField, GameMonster, GameMove } from "./input-types.js";
import type { IvFinderCalls } from "./iv-finder.js";
import type { ThresholdCalls } from "./thresholds.js";
import type { TrainingCalls } from "./training.js";

export type * from "./fight/types.js";
export type * from "./input-types.js";

export interface GameOptions {
  /** A mod's data, in place of the base game's. */
  data?: Dataset;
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

/** What `load` gives with `lazy`. */
export interface LightGameRules
  extends BattleRules<GameMonster, GameMove, GameField>,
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

export interface GameRules extends LightGameRules, GameDuelCalls, ChallengeCalls {
  readonly dex: WorldDex;
  readonly guide: Guide;
}
