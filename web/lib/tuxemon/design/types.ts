import type { BattleRules, Profile } from "../../battle.js";
import type { DuelCalls, TeamDuelInput } from "../../duel.js";
import type { Dex } from "../dex.js";
import type { Caps, Food, Trainer, TuxemonMonsterBase, TuxemonMoveBase, TuxemonStat, TuxemonStats } from "../types.js";

export type LifeStage = "original" | "middle" | "final";

export interface DesignOptions {
  /** Whether a taste scales the whole stat (the default) or only the formula's last term. */
  tasteScope?: "stat" | "base-term";
  /** 1, the default, is the damage formula as printed. */
  damageDivisor?: number;
}

export interface DesignSpecies {
  name?: string;
  stars: TuxemonStats;
  subElement?: Partial<TuxemonStats>;
  lifeStage?: LifeStage;
  types?: readonly string[];
}

export interface DesignMove extends TuxemonMoveBase {
  criticalChance?: number;
}

export interface DesignMonster extends TuxemonMonsterBase {
  species: string | DesignSpecies;
  /** Sets the sub-element of a real species, or replaces that of an invented one. */
  subElement?: Partial<TuxemonStats>;
  experience?: Partial<TuxemonStats>;
  moves?: readonly (string | DesignMove)[];
}

export interface DesignField {
  /** Up to three further factors of the damage. */
  multipliers?: readonly number[];
}

export interface DesignProfile extends Profile<TuxemonStat> {
  stars: TuxemonStats;
  subElement: TuxemonStats;
  lifeStage: LifeStage;
  lifeStageFactor: number;
  speciesStats: TuxemonStats;
  experience: TuxemonStats;
  caps: Caps;
  tasteFactors: TuxemonStats;
  /** With steps, and not rounded. */
  steppedStats: TuxemonStats;
}

export interface BattleGain {
  experience: TuxemonStats;
  gained: TuxemonStats;
  lostToCaps: TuxemonStats;
}

export interface ItemGain {
  experience: TuxemonStats;
  gained: number;
  /** One sample, fixed by the seed. */
  lost: TuxemonStats;
  expectedLoss: TuxemonStats;
}

/** What `load` gives with `lazy`. */
export interface LightDesignRules extends BattleRules<DesignMonster, DesignMove, DesignField> {
  readonly dex: Dex;
  readonly options: Required<DesignOptions>;
  /** The same rule set with other options, at once. */
  withOptions(options: DesignOptions): LightDesignRules;
  stats(monster: DesignMonster): TuxemonStats;
  caps(monster: DesignMonster): Caps;
  profile(monster: DesignMonster): DesignProfile;
  basePower(move: string | DesignMove): number;
  foods(monster: DesignMonster): Food[];
  afterBattle(input: { monster: DesignMonster; opponents: readonly DesignMonster[] }): BattleGain;
  afterItem(input: { monster: DesignMonster; stat: string; amount: number; seed: number }): ItemGain;
  /** The least level whose caps hold the monster's `experience`, or null. Its own level is not used. */
  levelThatFits(monster: Omit<DesignMonster, "level"> & { level?: number }): number | null;
  /** The species that, untrained at `level`, would give the monster a point in `stat`. */
  trainers(input: { monster: DesignMonster; stat: string; level?: number }): Trainer[];
}

export interface DesignRules
  extends LightDesignRules,
    DuelCalls<DesignMonster, DesignField, TeamDuelInput<DesignMonster, DesignField>> {
  withOptions(options: DesignOptions): DesignRules;
}
