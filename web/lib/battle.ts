import type { Catalogue, Named } from "./names.js";
import type { Remark } from "./remarks.js";

/** What every rule set with battles takes and gives. The page's shared views know nothing else. */

export interface BaseMonster {
  species: string | object;
  level?: number;
  /** Current HP; full if absent. */
  hp?: number;
  moves?: readonly (string | object)[];
}

/** Pins chance events. `{ hit: true, critical: false }` is how players usually quote odds. */
export interface Assume {
  hit?: boolean;
  critical?: boolean;
  hits?: number;
}

export interface AttackInput<Monster, Move, Field> {
  attacker: Monster;
  defender: Monster;
  move: string | Move;
  field?: Field;
  assume?: Assume;
}

export type SweepInput<Monster, Move, Field> = Omit<AttackInput<Monster, Move, Field>, "defender"> & {
  /** Applied to every species. Its level defaults to the attacker's. */
  defender?: Partial<Omit<Monster, "species">>;
};

export interface Span {
  min: number;
  max: number;
}

export interface Outcome {
  damage: number;
  chance: number;
}

/** One factor of a formula, with the value that it had. */
export interface Step {
  name: string;
  value: number;
  detail?: string;
}

export interface AttackResult extends Span {
  /** The move's name and types. */
  move: { name: string; types: string[] };
  critical: Span | null;
  /** The damage of a use that lands, under `assume`: the critical range if critical hits are pinned on. */
  landed: Span;
  /** Why the knockout comes sooner or later than HP ÷ damage suggests, in a few words. */
  sooner?: string;
  /** One use, with misses and critical hits, and overkill merged at the target's HP. */
  outcomes: Outcome[];
  mean: number;
  /** Entry n is the chance that the target is down after n + 1 uses. */
  knockout: number[];
  /** The same if it always hits and is never critical, where a rule set's players quote that. */
  quotedKnockout?: number[];
  /** The turn on which the first use strikes, and the turns that each further use takes. Both are 1 if absent. */
  turns?: { first: number; further: number };
  /** Present if the move makes its user faint. */
  userFaints?: true;
  hp: number;
  maxHp: number;
  effectiveness: number;
  /** The chance that one use lands. */
  accuracy: number;
  steps: Step[];
  /** The formula with these numbers in it. */
  formula: string;
  /** What else the move does. */
  effects: string[];
  /** What is uncertain here, or not modelled. */
  notes: string[];
  /** The same notes, each with its code and figures. */
  remarks: Remark[];
  /** One line to paste into chat. */
  text: string;
}

export interface SweepRow extends Span {
  species: string;
  /** The fewest uses that can knock out; null if 100 cannot. */
  uses: number | null;
  chance: number;
  maxHp: number;
}

export interface Profile<Stat extends string = string> {
  name: string;
  types: string[];
  level: number;
  hp: number;
  stats: Record<Stat | "hp", number>;
  /** The names of the moves that it was given, or else of those that it would know. */
  moves: string[];
  notes: string[];
  /** The same notes, each with its code and figures. */
  remarks: Remark[];
}

export interface Typed extends Named {
  readonly types: readonly string[];
}

export interface BattleDex {
  readonly species: Catalogue<Typed>;
  readonly moves: Catalogue<Typed>;
  readonly types: Catalogue<Named>;
}

export interface BattleRules<Monster extends BaseMonster = BaseMonster, Move = object, Field = object> {
  readonly dex: BattleDex;
  stats(monster: Monster): Record<string, number>;
  profile(monster: Monster): Profile;
  /** The stats at each level from 1 to 100. */
  growth(monster: Monster): Record<string, number>[];
  effectiveness(attack: readonly string[], defence: readonly string[]): number;
  attack(input: AttackInput<Monster, Move, Field>): AttackResult;
  sweep(input: SweepInput<Monster, Move, Field>): SweepRow[];
}
