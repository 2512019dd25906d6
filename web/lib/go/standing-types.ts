import type { Noted } from "../remarks.js";
import type { GoCost, GoEntrant, GoMonster, GoReading } from "./types.js";

export type GoPrice = Omit<GoCost, keyof Noted>;

export interface GoStandingsInput extends Pick<GoMonster, "species" | "level" | "ivs" | "shadow"> {
  /** What its screen shows, in place of `level` and `ivs`: every spread that fits is weighed. */
  seen?: Omit<GoReading, "species" | "limit">;
  purified?: boolean;
  lucky?: boolean;
  /** Up to 20 of `dex.leagues`; the Great, Ultra and Master League if absent. */
  leagues?: readonly string[];
  /** 50 if absent. A league's own holds where it is lower. */
  levelCap?: number;
}

/** At the league's level. */
export interface GoCandidate extends GoEntrant {
  /** The lowest level that it may have now. */
  from: number;
}

export interface GoLeagueStanding {
  league: string;
  leagueName: string;
  cpCap: number;
  /** `maybe`: only some of the spreads that fit are within the cap. `over`: none is, and none can be powered down. */
  status: "eligible" | "maybe" | "over" | "banned";
  /** How many of the spreads that fit are within the cap. */
  withinCap: number;
  /** How many spreads the ranks are among. */
  count: number;
  /** The highest and the lowest ranked of those within the cap. These three are null if it cannot enter. */
  best: GoCandidate | null;
  worst: GoCandidate | null;
  /** Of powering up to the league's level. */
  cost: { least: GoPrice; most: GoPrice } | null;
}

export interface GoFormStandings {
  species: string;
  name: string;
  /** Of every evolution on the way to this form: 0 for itself, and null where the data has no figure. */
  evolutionCandy: number | null;
  /** In the order of `leagues`. */
  leagues: GoLeagueStanding[];
}

export interface GoStandings extends Noted {
  /** How many spreads fit what was seen; 1 without a reading. */
  fits: number;
  /** Itself, then all that it evolves into. A Mega is listed if one of the leagues allows it. Empty if nothing fits. */
  forms: GoFormStandings[];
}

declare module "./types.js" {
  interface LightGoRules {
    /** Its rank in each league, as itself and as all that it evolves into, with the cost of each. */
    standings(input: GoStandingsInput): GoStandings;
  }
}
