import type { BaseMonster, BattleRules } from "./battle.js";
import type { Noted } from "./remarks.js";

/** What every rule set with duels takes and gives. */

/** The strongest ready move, a random ready move, or these moves in turn, over and over. */
export type Policy = "strongest" | "random" | readonly string[];

export interface DuelInput<Monster = BaseMonster, Field = object> {
  a: Monster;
  b: Monster;
  field?: Field;
  /** Each is `"strongest"` by default. */
  policy?: { a?: Policy; b?: Policy };
}

export type DuelSweepInput<Monster = BaseMonster, Field = object> = Omit<DuelInput<Monster, Field>, "b"> & {
  /** Applied to every species. Its level defaults to that of `a`. */
  b?: Partial<Omit<Monster, "species">>;
  /** The species to face; all by default. */
  species?: readonly string[];
};

/** Seen from `a`. The four chances sum to 1. */
export interface DuelChances {
  win: number;
  lose: number;
  draw: number;
  /** Pruned as too unlikely to follow, or still fighting after 100 turns. */
  unresolved: number;
  /** Entry n is the chance that it ends on turn n + 1. */
  turns: number[];
  /** Over the fights that end; 0 if none does. */
  meanTurns: number;
}

export interface DuelResult extends DuelChances, Noted {
  /** One plain sentence. */
  text: string;
}

export interface Opening extends DuelChances {
  move: string;
}

export interface DuelRow extends DuelChances {
  species: string;
}

export interface DuelCalls<Monster = BaseMonster, Field = object> {
  duel(input: DuelInput<Monster, Field>): DuelResult;
  /** Each of `a`'s moves as its first, with its policy afterwards; the best comes first. */
  openings(input: DuelInput<Monster, Field>): Opening[];
  duelSweep(input: DuelSweepInput<Monster, Field>): DuelRow[];
  /** The same monster at another level, with full HP and without pinned stats. */
  atLevel(monster: Monster, level: number): Monster;
}

export type DuelRules = BattleRules & DuelCalls;
