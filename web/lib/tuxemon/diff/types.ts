import type { Named } from "../../names.js";
import type { Noted, Remark } from "../../remarks.js";

export type DiffTable =
  | "species"
  | "techniques"
  | "types"
  | "shapes"
  | "tastes"
  | "statuses"
  | "items"
  | "balls"
  | "trainers"
  | "encounters"
  | "evolutions";

/** Encounters belong to a place, and evolutions to a species. */
export interface DiffSubject extends Named {
  kind: "species" | "technique" | "type" | "shape" | "taste" | "status" | "item" | "ball" | "trainer" | "place";
}

export interface FigureChange {
  table: DiffTable;
  change: "added" | "removed" | "changed";
  subject: DiffSubject;
  /** Where a trainer stands. */
  place?: DiffSubject;
  /** Each has a `label`, and `before` and `after` where they exist. For a new record, its main figures. */
  details: Remark[];
}

export interface DiffInput {
  /** Of both monsters in a matchup; 20 by default. */
  level?: number;
  /** One to six species of the reference party. By default, six starters. */
  party?: readonly string[];
  /** From 0.0001 to 1, and 0.05 by default. The work is at most in proportion to it. */
  effort?: number;
  /** For sampled fights, on both sides alike; 1 by default. */
  seed?: number;
}

/** Sure bounds, or a 95% interval where there is a sample behind it. */
export interface ChanceSpan {
  least: number;
  most: number;
}

/** What the bounds support. `same` is within a point either way. */
export type DiffEffect = "better" | "worse" | "same" | "unclear";

/** How a species' win rate against the shared roster moved. `least` and `most` are of the change. */
export interface SpeciesShift extends ChanceSpan {
  species: DiffSubject;
  opponents: number;
  /** Its mean scores against those opponents. */
  before: number;
  after: number;
  effect: DiffEffect;
}

/** `least` and `most` are of its win rate against the shared roster. */
export interface Newcomer extends ChanceSpan {
  species: DiffSubject;
  opponents: number;
}

/** A matchup whose favourite changed. The scores are the new favourite's. */
export interface Reversal {
  winner: DiffSubject;
  loser: DiffSubject;
  before: ChanceSpan;
  after: ChanceSpan;
}

export interface MatchupChanges {
  /** How many species both sides have. */
  roster: number;
  /** Each species that a change can reach at this level, the greatest gain first. */
  shifts: SpeciesShift[];
  newcomers: Newcomer[];
  /** Pairs solved on both sides, and how many of them have a new favourite. */
  pairs: number;
  reversed: number;
  /** The twenty greatest of those. */
  reversals: Reversal[];
}

/** The reference party's chance against one trainer. `better` is better for the player. */
export interface FightShift {
  trainer: DiffSubject;
  place: DiffSubject;
  /** How many of the reference party fought, and at which level. */
  members: number;
  level: number;
  before: ChanceSpan;
  after: ChanceSpan;
  effect: DiffEffect;
}

export interface FightChanges {
  party: DiffSubject[];
  /** How many fights both sides have. */
  shared: number;
  /** Each of them that a change can reach, the one that grew hardest first. */
  shifts: FightShift[];
}

export interface FigureDiff extends Noted {
  /** What the two sides are called. */
  names: { before: string; after: string };
  changes: FigureChange[];
}

export interface Diff extends FigureDiff {
  level: number;
  matchups: MatchupChanges;
  fights: FightChanges;
  /** Steps taken, and to take in all. */
  done: number;
  total: number;
}

export interface PatchNoteOptions {
  format?: "text" | "wiki";
  /** For wikitext: a page's title with `{name}`, `{slug}` or `{kind}`, by kind or for `all`. Null for no link. */
  links?: Readonly<Record<string, string | null>>;
  /** Lists every species and fight that moved, and not only the ten that moved most each way. */
  all?: boolean;
}
