import type { BaseMonster, BattleRules } from "./battle.js";
import type { Noted } from "./remarks.js";

/** What every rule set with duels takes and gives. */

/** Best play, the strongest ready move, a random ready move, or these moves in turn, over and over. */
export type Policy = "best" | "strongest" | "random" | readonly string[];

export interface Effort {
  /** A share of the full budget, which is some five seconds of search; 1 by default. */
  effort?: number;
  /** For the sampled `estimate`; 1 by default. */
  seed?: number;
}

export interface DuelInput<Monster = BaseMonster, Field = object> extends Effort {
  a: Monster;
  b: Monster;
  field?: Field;
  /** Each is `"strongest"` by default. */
  policy?: { a?: Policy; b?: Policy };
}

/** Either side may be a party of up to six, whose first leads. A member with an `hp` of 0 has fainted. */
export type TeamDuelInput<Monster = BaseMonster, Field = object> = DuelInput<Monster | readonly Monster[], Field>;

export type DuelSweepInput<Monster = BaseMonster, Field = object> = Omit<DuelInput<Monster, Field>, "b"> & {
  /** Applied to every species. Its level defaults to that of `a`. */
  b?: Partial<Omit<Monster, "species">>;
  /** The species to face; all by default. */
  species?: readonly string[];
};

/** The chance to win by sampling, with its 95% interval. */
export interface Estimate {
  win: number;
  least: number;
  most: number;
  fights: number;
}

/** What is known of `a`'s chance to win. */
export interface WinChance {
  /** Of the play found. Its true chance is from this up to `unresolved` more. */
  win: number;
  draw: number;
  /** Not followed to an end: too unlikely, past the budget, or too long a fight. */
  unresolved: number;
  /** How much further perfect play could move the chances; 0 when solved, and under fixed policies. */
  gap: number;
  /** Where more than 1% is unresolved. */
  estimate?: Estimate;
}

/** Seen from `a`. `win`, `lose`, `draw` and `unresolved` sum to 1. */
export interface DuelChances extends WinChance {
  lose: number;
  /** Entry n is the chance that it ends on turn n + 1. */
  turns: number[];
  /** Over the fights that end; 0 if none does. */
  meanTurns: number;
}

export interface Choice {
  /** `wait` is for a monster that has no say, such as a sleeper. `switch` is also a lead or a replacement. */
  kind: "move" | "switch" | "item" | "wait";
  /** Of the move, the monster sent in, or the item. */
  name: string;
  /** The place in its party of the monster that is sent in, or given the item. */
  member?: number;
  /** Names it in a call or a link: `move.0`, `switch.2`, `potion.1`. */
  id: string;
  /** "Use Ram" */
  text: string;
}

/** A choice of this turn, with `a`'s chance if it is made and best play follows. */
export interface Advice extends Choice, WinChance {
  /** How often to play it. */
  share: number;
}

export interface DuelResult extends DuelChances, Noted {
  /** One plain sentence. */
  text: string;
  /** For a side that plays its best: each of its choices, the advised first. Otherwise empty. */
  advice: Advice[];
  foeAdvice: Advice[];
  /** More effort would add nothing worth waiting for. */
  isFinal: boolean;
}

export interface Opening extends DuelChances {
  move: string;
}

export interface DuelRow extends DuelChances {
  species: string;
}

export interface DuelCalls<Monster = BaseMonster, Field = object, Input = DuelInput<Monster, Field>> {
  duel(input: Input): DuelResult;
  /** A first answer at once, then ever sharper ones. The last is that of `duel`, or as good. */
  duelSteps(input: Input): Generator<DuelResult>;
  /** Each of `a`'s moves as its first, with its policy afterwards; the best comes first. */
  openings(input: Input): Opening[];
  duelSweep(input: DuelSweepInput<Monster, Field>): DuelRow[];
  /** The same monster at another level, with full HP and without pinned stats. */
  atLevel(monster: Monster, level: number): Monster;
}

export type DuelRules = BattleRules & DuelCalls;
