import type { DuelChances, WinChance } from "../duel.js";
import type { Noted } from "../remarks.js";

/** What a monster brings to a trainer battle. Its `hp` and `stages` count too. */
export interface GoDuelState {
  /** From 0 to 100; 0 if absent. */
  energy?: number;
  /** From 0 to 2; 2 if absent. */
  shields?: number;
}

/** Choices made in order. */
export interface GoScript {
  /** Each is `"fast"`, `"wait"`, or a charged move, which is thrown as soon as it can be. Fast moves follow the last. */
  choices?: readonly string[];
  /** Whether to shield each charged move that comes. After the last, it does not. */
  shields?: readonly boolean[];
}

/**
 * - `best` times, baits and shields as well as can be.
 * - `at-once` throws as soon as it can, the hardest hit that it has the energy for, and always shields.
 * - `no-shields` does the same, but never shields.
 * - `strongest` saves for the move with the most damage for its energy, unless another knocks out, and always shields.
 */
export type GoPolicyName = "best" | "at-once" | "no-shields" | "strongest";
export type GoPolicy = GoPolicyName | GoScript;

export interface GoDuelOptions {
  /** Each is `"best"` by default. */
  policy?: { a?: GoPolicy; b?: GoPolicy };
  /** The league's cap, which sets the level of Aegislash's Blade Forme. No cap if absent. */
  cpCap?: number;
  /** From 0.0001 to 1: a share of the full budget, which is some seconds of search; 1 by default. */
  effort?: number;
}

/** Seen from `a`. A turn is half a second. */
export interface GoDuelChances extends DuelChances {
  /** The mean battle rating, from 0 to 1000, over the fights that end. Above 500 is a win. */
  rating: number;
  foeRating: number;
}

/** A choice of the first turn, with `a`'s chances if it is made and the other side keeps to its play. */
export interface GoAdvice extends WinChance {
  kind: "fast" | "charged" | "wait";
  /** Of the move; "Wait" for a wait. */
  name: string;
  /** The move's slug, or `wait`. */
  id: string;
  /** "Throw Rock Slide" */
  text: string;
  /** How often to play it. */
  share: number;
  rating: number;
}

export interface GoStanding {
  hp: number;
  energy: number;
  shields: number;
  stages: { attack: number; defense: number };
}

export interface GoDuelEvent {
  /** From 1. A fast move is listed on the turn when it lands. */
  turn: number;
  /** Who acts. */
  side: "a" | "b";
  /** `shield` comes just before the `charged` move that it blocks, and `stages` just after the one that caused it. */
  event: "fast" | "charged" | "wait" | "shield" | "no-shield" | "stages" | "form" | "gulp" | "priority" | "faint";
  /** The move's name, for `fast`, `charged` and `stages`. */
  move?: string;
  damage?: number;
  isShielded?: boolean;
  /** Where the choice was mixed or the dice were rolled: how often it goes this way. */
  share?: number;
  /** "Machamp throws Cross Chop for 74" */
  text: string;
  /** Both sides after it. */
  a: GoStanding;
  b: GoStanding;
}

export interface GoDuelResult extends GoDuelChances, Noted {
  /** One plain sentence. */
  text: string;
  /** For a side that plays its best: each of its choices of the first turn, the advised first. Otherwise empty. */
  advice: GoAdvice[];
  foeAdvice: GoAdvice[];
  /** The likeliest line. */
  timeline: GoDuelEvent[];
  /** The chance of that very line. */
  lineChance: number;
  /** What each side does along that line, in a few sentences. */
  plan: string[];
  foePlan: string[];
  /** The slugs of the moves that each side fought with, the fast one first. */
  moves: { a: string[]; b: string[] };
  /** More effort would add nothing worth waiting for. */
  isFinal: boolean;
}

export interface GoShieldCell extends GoDuelResult {
  shields: { a: number; b: number };
}

export interface GoDuelCalls<Input> {
  duel(input: Input): GoDuelResult;
  /** The duel for each of the nine pairs of shield counts, the quickest first. The monsters' `shields` are ignored. */
  shieldTable(input: Input): Generator<GoShieldCell>;
}
