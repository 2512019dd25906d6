import type { AttackResult } from "../battle.js";
import type { Catalogue, Named } from "../names.js";
import type { Noted } from "../remarks.js";
import type { GoDuelOptions, GoDuelState } from "./duel-types.js";
import type { GoLeagueRecord, GoLearnset, GoMoveRecord, GoMoveset, GoMoveUse, GoPace } from "./move-types.js";
import type { charges, friendships, megaBoosts, origins, types, weathers } from "./vocabulary.js";

export type GoType = (typeof types)[number];
export type GoOrigin = (typeof origins)[number];

export interface GoTriple {
  attack: number;
  defense: number;
  stamina: number;
}

export interface GoSpeciesRecord extends Named {
  /** In the National Dex; 0 for a species of your own. */
  readonly number: number;
  readonly types: readonly GoType[];
  readonly baseStats: Readonly<GoTriple>;
  /** Slugs. They follow the game's data, or the main series for a predicted species. */
  readonly evolutions: readonly string[];
  /** By the slug of each of `evolutions` for which the data has a price. */
  readonly evolutionCandy: Readonly<Record<string, { readonly usual: number; readonly purified: number }>>;
  readonly megas: readonly string[];
  /** Or a Primal. */
  readonly isMega: boolean;
  readonly canBeShadow: boolean;
  /** Or mythical, or an Ultra Beast. */
  readonly isLegendary: boolean;
  /** Not known to be in the game's data. */
  readonly isPredicted: boolean;
  /** In the game's data, with stats that may yet change. */
  readonly isProvisional: boolean;
}

export interface GoDex {
  /** Of the game's data, as in `2026-09-19`. */
  readonly date: string;
  readonly species: Catalogue<GoSpeciesRecord>;
  readonly moves: Catalogue<GoMoveRecord>;
  /** `great`, `ultra`, `master`, then the rest of the season's. */
  readonly leagues: Catalogue<GoLeagueRecord>;
  readonly types: Catalogue<Named>;
}

/** A name, or GO base stats of your own. */
export type GoSpecies = string | { baseStats: GoTriple; types?: readonly string[] };

export interface GoMonster {
  species: GoSpecies;
  /** From 1 to 55 in steps of 0.5; 40 if absent. */
  level?: number;
  /** From 0 to 15; 15 if absent. */
  ivs?: Partial<GoTriple>;
  /** A fast move, then one to three charged ones; the first of `bestMoves` if absent. */
  moves?: readonly string[];
  /** Current HP; full if absent. */
  hp?: number;
  shadow?: boolean;
  /** Doubles its HP. */
  gymDefender?: boolean;
  /** From −4 to 4, in trainer battles. */
  stages?: { attack?: number; defense?: number };
}

export interface GoBestMovesOptions {
  /** `trainer` if absent. */
  for?: GoMoveUse;
  /** If absent, foes of every type. */
  foe?: GoMonster;
  /** Whether marked moves may be chosen, as they may if absent. */
  elite?: boolean;
  /** How many sets to list; 10 if absent. */
  top?: number;
}

export interface GoStats {
  attack: number;
  defense: number;
  hp: number;
  cp: number;
}

export interface GoProfile extends Noted {
  name: string;
  types: string[];
  level: number;
  baseStats: GoTriple;
  ivs: GoTriple;
  /** The level's CP multiplier. */
  multiplier: number;
  stats: GoStats;
  /** Current HP. */
  hp: number;
  /** The appraisal, from 0 to 4. */
  stars: number;
}

export interface GoEvolution extends GoStats, Noted {
  species: string;
  name: string;
  types: string[];
  isMega: boolean;
}

/** One level and one spread of IVs, with the stats that they give. */
export interface GoSpread extends GoStats {
  level: number;
  ivs: GoTriple;
}

export interface GoRankInput {
  species: GoSpecies;
  ivs?: Partial<GoTriple>;
  /** One of `dex.leagues`. A species that it does not allow gets a note. */
  league?: string;
  /** The league's if absent, or else 1500. */
  cpCap?: number;
  /** 50 if absent. */
  levelCap?: number;
  ivFloor?: number;
  /** How many of the best spreads to list; 10 if absent. */
  top?: number;
}

/** A spread at the highest level that a league allows it. */
export interface GoEntrant extends GoSpread {
  rank: number;
  /** Attack × Defense × HP. */
  product: number;
  shareOfBest: number;
}

type OverTheCap = { [Key in keyof GoEntrant]: Key extends "ivs" ? GoTriple : null };

/** The entrant's figures are null if it is over the cap even at level 1. */
export type GoRank = (GoEntrant | OverTheCap) &
  Noted & {
    /** Of the spreads that fit under the cap. */
    count: number;
    best: GoEntrant[];
    cpCap: number;
    levelCap: number;
    ivFloor: number;
  };

/** What the game's screen shows. */
export interface GoReading {
  species: GoSpecies;
  cp: number;
  hp?: number;
  stars?: number;
  /** What the appraisal's bars show, for any that were read. */
  ivs?: Partial<GoTriple>;
  level?: number;
  origin?: GoOrigin;
  /** Never powered up, so its level is one that its origin gives. */
  asCaught?: boolean;
  /** How many fits to list; all if absent. */
  limit?: number;
}

export interface GoFit extends GoSpread {
  /** The formula is 1 off the reading, by so little that the game's own rounding could show it. */
  withinRounding?: true;
}

export interface GoFits extends Noted {
  /** By level, then IVs. */
  fits: GoFit[];
  /** These three are of all the fits, however few are listed. */
  count: number;
  /** Of the level, each IV and their sum. Null if nothing fits. */
  ranges: Record<"level" | keyof GoTriple | "sum", { least: number; most: number }> | null;
  /** The first fit with the most of each stat. */
  most: Record<"attack" | "defense" | "hp", GoFit> | null;
  ivFloor: number;
}

export interface GoPowerUp {
  from: number;
  to: number;
  shadow?: boolean;
  purified?: boolean;
  lucky?: boolean;
  /** Matters only for Eternatus, which has candy prices of its own. */
  species?: GoSpecies;
}

export interface GoCost extends Noted {
  stardust: number;
  candy: number;
  xlCandy: number;
}

export interface GoLeaguePowerUp extends Omit<GoRankInput, "ivFloor" | "top">, Omit<GoPowerUp, "to" | "species"> {}

export interface GoLeagueCost extends Noted {
  /** The highest level that the league allows it; null if even level 1 is over the cap. */
  level: number | null;
  /** The level to power up to, which is lower where a Best Buddy's boost gives the rest. Null if it is over the cap. */
  to: number | null;
  cost: Omit<GoCost, keyof Noted> | null;
}

export interface GoMove {
  type: string;
  /** A move has one power for gyms and raids, and another for trainer battles. */
  power: number;
}

export interface GoField {
  /** A gym or a raid if absent. */
  trainerBattle?: boolean;
  /** These four are for gyms and raids. */
  weather?: (typeof weathers)[number];
  friendship?: (typeof friendships)[number];
  megaBoost?: (typeof megaBoosts)[number];
  dodged?: boolean;
  /** These two are for trainer battles. */
  charge?: (typeof charges)[number];
  shielded?: boolean;
}

export interface GoAttackInput {
  attacker: GoMonster;
  defender: GoMonster;
  /** A name, or a type and power of your own. */
  move: string | GoMove;
  field?: GoField;
}

export interface GoAttackResult extends AttackResult {
  /** Each thing that changed the figures, in a few words: "shadow attacker", "rain weather". */
  conditions: string[];
  hitsToKnockOut: number;
  /** For a move that is named. */
  pace?: GoPace;
  /** The damage with the attacker at level 1, then each level up to 51 at which it rises. */
  breakpoints: { level: number; damage: number }[];
}

export interface GoDuelist extends GoMonster, GoDuelState {}

export interface GoDuelInput extends GoDuelOptions {
  a: GoDuelist;
  b: GoDuelist;
}

/** What a lazy `load` gives. */
export interface LightGoRules {
  readonly name: "go";
  readonly dex: GoDex;
  stats(monster: GoMonster): GoStats;
  profile(monster: GoMonster): GoProfile;
  /** The stats at each half level from 1 to 51, or to its own level if that is higher. */
  growth(monster: GoMonster): (GoStats & { level: number })[];
  /** All that it can become, Megas included, at the same level and IVs. */
  evolutions(monster: GoMonster): GoEvolution[];
  /** Its sets of moves, best first by a closed-form estimate. Empty if the data has no moves for it. */
  bestMoves(monster: GoMonster, options?: GoBestMovesOptions): GoMoveset[];
  learnset(species: GoSpecies): GoLearnset;
  /** By the league's bans, lists and types, whatever its CP. */
  allowedIn(league: string, species: GoSpecies): boolean;
  rank(input: GoRankInput): GoRank;
  findIvs(reading: GoReading): GoFits;
  powerUpCost(input: GoPowerUp): GoCost;
  /** The cost of powering up from the level `from` to the best that a league allows. */
  leagueCost(input: GoLeaguePowerUp): GoLeagueCost;
  effectiveness(attack: readonly string[], defence: readonly string[]): number;
  attack(input: GoAttackInput): GoAttackResult;
}
