import type { Noted } from "../../remarks.js";
import type { Caps, Food, Trainer, TuxemonStats } from "../types.js";
import type { ExperienceGroup, GameMonster } from "./input-types.js";

export type RewardMethod =
  "default" | "transmitter" | "feeder" | "equal" | "damage-proportional" | "overkill" | "bond" | "stage" | "survivor";

/** How the experience for each opponent is sized and shared. */
export interface Reward {
  /** With `default`, a held item that has a method of its own sets it, as in the game. */
  method?: RewardMethod;
  /** Whose the opponents are; wild if absent. */
  from?: "wild" | "trainer";
  /** The encounter's or trainer's. If absent, the usual one: 3 in the wild, and 5 from a trainer. */
  experienceModifier?: number;
  /** The winner's own, which is 1 after any reload. */
  ownModifier?: number;
  /** How many monsters hit each opponent with a damaging technique. */
  participants?: number;
  /** Living party members that did not. */
  benched?: number;
  /** False makes the monster one of the benched. */
  tookPart?: boolean;
  /** For `overkill`: whether it hit last. */
  lastHit?: boolean;
  /** Its hits (`equal`) or damage (`damage-proportional`) out of `allParts`. An even split if absent. */
  ownPart?: number;
  allParts?: number;
}

export interface GameBattle {
  monster: GameMonster;
  /** In the order that they faint. */
  opponents: readonly GameMonster[];
  reward?: Reward;
}

export interface GameBattleGain extends Noted {
  training: TuxemonStats;
  gained: TuxemonStats;
  lostToCaps: TuxemonStats;
  level: number;
  totalExperience: number;
  experienceGained: number;
  bond: number;
  /** Current HP, if the monster took no damage. */
  hp: number;
  stats: TuxemonStats;
}

/** The other figures are those after the last battle. */
export interface BattlesUntil extends GameBattleGain {
  /** Null if the battle gives no experience. */
  battles: number | null;
  /** The slug of the species that it has become, if it has evolved. */
  evolvedInto?: string;
}

export interface GameItemGain {
  /** The item that trains this stat, where the amount is its own. */
  item: string | null;
  training: TuxemonStats;
  gained: number;
  lostToCaps: number;
}

export interface GameFood extends Food, Noted {
  /** Before bond is held to 0–100. */
  bondChange: number;
  bond: number;
}

export interface TrainingCalls {
  caps(monster: GameMonster): Caps;
  afterBattle(input: GameBattle): GameBattleGain;
  /** How many times the battle must be won to reach `level`. With `evolveInto`, it evolves towards that species. */
  battlesUntil(input: GameBattle & { level: number; evolveInto?: string }): BattlesUntil;
  /** Without `amount`, uses the game's item for that stat. */
  afterItem(input: { monster: GameMonster; stat: string; amount?: number }): GameItemGain;
  /** The total experience at which a monster reaches `level`. */
  experienceForLevel(level: number, group?: ExperienceGroup): number;
  /** The species that, untrained at `level`, would give the monster a point in `stat`. */
  trainers(input: { monster: GameMonster; stat: string; level?: number }): Trainer[];
  foods(monster: GameMonster): GameFood[];
  /** What the game keeps of a save's training points, however far past the caps they are. */
  trainingOnLoad(points: Partial<TuxemonStats>): TuxemonStats;
}
