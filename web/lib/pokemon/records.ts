import type { Named } from "../names.js";
import type { categories, moveFlags, StagedStat, Stat, targets } from "./vocabulary.js";

/** What the dex holds. Types, statuses, weathers and terrains are slugs. */

export type PokemonStats = Record<Stat, number>;

export interface PokemonSpeciesRecord extends Named {
  /** In the National Dex; 0 for a fan-made species or the user's own. */
  number: number;
  types: string[];
  baseStats: PokemonStats;
  /** In kilograms. */
  weight: number;
  /** The first is the default. */
  abilities: string[];
  /** If it has only one. */
  gender?: string;
  canEvolve?: boolean;
  /** The core's name for it, if a rule singles it out. */
  form?: string;
  /** Levels with the slugs of their moves, in rising order. Level 0 is on evolving. */
  levelUp: [level: number, move: string][];
  /** The generation of its learnset: an earlier one if this generation's games leave it out, 0 if it has none. */
  learnsetFrom?: number;
  /** One of Smogon's Create-A-Pokémon, or another that no game has. */
  isFanMade?: boolean;
  isCustom?: boolean;
}

export interface MoveEffect {
  /** As a fraction. */
  chance: number;
  /** Whether Sheer Force, Serene Grace and Shield Dust apply. */
  secondary?: boolean;
  /** On the user, not the target. */
  self?: boolean;
  status?: string;
  flinch?: boolean;
  confuse?: boolean;
  stages?: Partial<Record<StagedStat, number>>;
}

export type MoveFlag = (typeof moveFlags)[number];

export interface PokemonMoveRecord extends Named {
  type: string;
  /** Its one type, as every rule set's moves have a list. */
  types: string[];
  category: (typeof categories)[number];
  /** 0 if it has none, or if a rule works it out. */
  power: number;
  /** As a fraction; absent if it never misses. */
  accuracy?: number;
  pp: number;
  maxPp: number;
  priority: number;
  target: (typeof targets)[number];
  /** What a flag means in generations 1 to 4, where it differs. */
  flagWords?: Partial<Record<MoveFlag, string>>;
  flags: MoveFlag[];
  /** A count, or `[2, 5]`. */
  hits: number | [number, number];
  criticalStage: number;
  /** As shares of the damage dealt; healing is a share of the user's HP. */
  recoil?: number;
  drain?: number;
  healing?: number;
  weather?: string;
  terrain?: string;
  effects: MoveEffect[];
  /** The move whose special rule it follows, in lower-case letters. Most moves have none under their name. */
  rule: string;
  isCustom?: boolean;
}

export interface PokemonItemRecord extends Named {
  /** The core's rule for it, where that is not its own name. */
  rule?: string;
  types?: string[];
  stat?: string;
  cures?: string;
  weather?: string;
  terrain?: string;
  /** The only species that it works for. */
  users?: string[];
  /** The species that it cannot be knocked off. */
  keepers?: string[];
  isMegaStone?: boolean;
  isZCrystal?: boolean;
  fling?: number;
  gift?: [type: string, power: number];
}

/** Move slugs by how they are learnt. */
export interface Learnset {
  levelUp: [level: number, move: string][];
  tm: string[];
  egg: string[];
  tutor: string[];
}
