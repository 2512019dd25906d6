import type { Noted } from "../remarks.js";
import type { raidRankings, raidTiers } from "./raid-vocabulary.js";
import type { GoField, GoMonster, GoSpecies, GoTriple } from "./types.js";

export type GoRaidTier = (typeof raidTiers)[number];
export type GoRaidRanking = (typeof raidRankings)[number];

export interface GoBoss {
  species: GoSpecies;
  /** If absent, the tier that is usual for its kind. */
  tier?: GoRaidTier;
  /**
   * A move, or `"any"` for the average over those that it can have. With neither given it hits as a typical boss does;
   * with one, the other is `"any"`.
   */
  fast?: string;
  charged?: string;
}

export interface GoRaidField extends Pick<GoField, "weather" | "friendship"> {
  /** An ally's Mega by name, or `"same-type"` or `"other-type"` for one boost to every move. */
  megaBoost?: string;
}

interface GoRaidQuestion {
  boss: GoBoss;
  field?: GoRaidField;
  /** Whether an attacker without `moves` may take those that an ordinary TM does not teach. True if absent. */
  eliteMoves?: boolean;
}

export interface GoRaidInput extends GoRaidQuestion {
  attacker: GoMonster;
}

/** Every species in the game's data, with IVs of 15. The flags are true if absent. */
export interface GoRaidPool {
  /** 40 if absent. */
  level?: number;
  megas?: boolean;
  shadows?: boolean;
  /** With mythical Pokémon and Ultra Beasts. */
  legendaries?: boolean;
  /** Species to leave out. */
  without?: readonly string[];
}

export interface GoRaidCountersInput extends GoRaidQuestion {
  /** Up to 2,000 of your own, or else all species. */
  attackers?: readonly GoMonster[] | GoRaidPool;
  /** `"score"` if absent. */
  rankBy?: GoRaidRanking;
  /** How many to list; 30 if absent. */
  top?: number;
}

export interface GoBossProfile {
  species: string;
  name: string;
  types: string[];
  tier: GoRaidTier;
  attack: number;
  defense: number;
  hp: number;
  cp: number;
  /** In seconds. */
  timer: number;
}

export interface GoRaidMove {
  slug: string;
  name: string;
  type: string;
  /** Of one hit on the boss. */
  damage: number;
  /** How it is come by, unless by an ordinary TM: "elite", for one. */
  mark?: string;
}

/** How a party fares against the timer. */
export interface GoRaidOutlook {
  /** The time to win alone, which may be past the timer. */
  seconds: number;
  faints: number;
  /** The fewest trainers with such a party who win in time; null if 20 are too few. */
  trainers: number | null;
  /** The time to win for that many, or else for 20. */
  groupSeconds: number;
}

/** The outlook is that of a party of six like it. */
export interface GoRaidMoveset extends GoRaidOutlook {
  fast: GoRaidMove;
  charged: GoRaidMove;
  /** Without the energy that it gains from being hit, or loses on fainting. */
  cycleDps: number;
  dps: number;
  /** The damage that it deals before it faints. */
  tdo: number;
  /** DPS^0.75 × TDO^0.25. */
  score: number;
  /** What the boss deals to it. */
  bossDps: number;
}

/** An attacker with its best moves. */
export interface GoRaider extends GoRaidMoveset, Noted {
  species: string;
  /** With "Shadow" in front, if it is one. */
  name: string;
  types: string[];
  level: number;
  ivs: GoTriple;
  shadow: boolean;
  isMega: boolean;
}

export interface GoRaidResult extends GoRaider {
  boss: GoBossProfile;
  /** Up to ten, the best first. */
  movesets: GoRaidMoveset[];
  text: string;
}

export interface GoRaidCounter extends GoRaider {
  rank: number;
  /** Its place in the list that was given. */
  index?: number;
}

export interface GoRaidCounters extends Noted {
  boss: GoBossProfile;
  /** The best first. Each one's notes are its own. */
  counters: GoRaidCounter[];
  /** How many were ranked. */
  count: number;
  /** The best six, with one Mega at most, fighting in that order. Null if nobody was ranked. */
  party: (GoRaidOutlook & { members: GoRaidCounter[] }) | null;
  text: string;
}

export interface GoRaidCalls {
  /** The community's estimates for one attacker against a raid boss. */
  raid(input: GoRaidInput): GoRaidResult;
  raidCounters(input: GoRaidCountersInput): GoRaidCounters;
}
