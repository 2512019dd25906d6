import type { Advice, Choice, DuelCalls, DuelResult, Effort, TeamDuelInput, WinChance } from "../../../duel.js";
import type { Remark } from "../../../remarks.js";
import type { TuxemonStats } from "../../types.js";
import type { GameField, GameMonster } from "../input-types.js";

/** How one monster stands in mid-fight. What is absent is as it was made. */
export interface MemberState {
  /** 0 once it has fainted. */
  hp: number;
  status?: string;
  /** The turns that it has slept, or −1 if its sleep was just renewed; 1 once Stuck or Grabbed has taken hold. */
  statusTurns?: number;
  /** It gave itself its Lifeleech or Life Gift, which then moves no HP. */
  isOwnStatus?: boolean;
  stages?: Partial<TuxemonStats>;
  types?: readonly string[];
  /** The turns until each technique is ready. */
  recharge?: readonly number[];
  hasUsedItem?: boolean;
  /** It has vanished, and comes back with this technique. */
  returnsWith?: string;
  /** Copies of its techniques that are yet to land. */
  foreseen?: readonly (readonly [slot: number, inTurns: number, copies: number])[];
  /** It fell in an earlier battle. */
  canBeRevived?: boolean;
}

export interface Lineup {
  /** The place of the one on the field. */
  active: number;
  members: readonly MemberState[];
}

/** A moment at which a choice is due: of a replacement, if a monster on the field has fainted. */
export interface Position {
  a: Lineup;
  b: Lineup;
  /** What is left of the bag; all of it if absent. */
  bag?: Bag;
}

/** How many of each item or ball. */
export type Bag = Readonly<Record<string, number>>;

export type ChallengeGoal = "win" | "nobody-faints" | "catch";

export interface ChallengeInput extends Effort {
  /** Up to six. One with an `hp` of 0 has fainted. */
  party: readonly GameMonster[];
  /** What `dex.trainers.find` takes, or one of its entries. Give this or `wild`. */
  trainer?: string | { slug: string };
  wild?: GameMonster;
  bag?: Bag;
  /** `"win"` by default. */
  goal?: ChallengeGoal;
  /** The place of the member that leads; the best if absent. */
  lead?: number;
  /** Each IV of each foe; 8 by default. */
  foeIvs?: number;
  /** A trainer's own place says whether it is indoors. */
  field?: GameField;
  position?: Position;
  /** Adds `whatIfs` to the result, for up to two thirds as much search again. */
  whatIfs?: boolean;
}

/** What one change, made before the fight, would do to the chance. */
export interface WhatIf extends Remark {
  /** `potion` is a ball where the goal is to catch. */
  kind: "potion" | "levels" | "without" | "ivs";
  /** The place of the member left at home. Absent where one entry speaks for all. */
  member?: number;
  /** What the bounds support. `same` is within a point; a member without which it is the `same` is dead weight. */
  effect: "better" | "worse" | "same" | "unclear";
  /** The chance as things are, at the what-if's effort. For `ivs`, against IVs of 0. */
  before: WinChance;
  /** With the change; for `ivs`, against IVs of 15. Absent where one entry speaks for all members. */
  after?: WinChance;
}

/** How many times in a fight, on average, a choice is made with one member facing one foe. It is sampled. */
export interface Habit extends Choice {
  foe: number;
  active: number;
  isReplacement: boolean;
  times: number;
}

export interface ChallengeResult extends DuelResult {
  /** The member that leads, or in a `position` is on the field. `advice` is for it. */
  lead: { member: number; name: string };
  /** Each member as the lead, the best first; empty if it was not open to choice. */
  leads: Advice[];
  /** What the party's members and the foes are called in `advice` and `habits`. */
  names: { party: string[]; foes: string[] };
  habits: Habit[];
  /** The play found, in a few plain sentences. */
  plan: Remark[];
  /** Where they were asked for. */
  whatIfs?: WhatIf[];
}

/** What a player sees one side do. */
export interface Deed {
  /** The technique that it used; null if it used none. */
  move: string | null;
  /** Null if nothing turned on it. */
  hit: boolean | null;
}

/** One way that a turn can go, up to the next moment at which the player has a choice. */
export interface TurnOutcome {
  chance: number;
  you: Deed;
  foe: Deed;
  /** Whether the goal is met or missed; null while the fight goes on. */
  ending: "win" | "lose" | null;
  position: Position;
}

export interface ChallengeCalls {
  challenge(input: ChallengeInput): ChallengeResult;
  /** A first answer at once, then ever sharper ones. */
  challengeSteps(input: ChallengeInput): Generator<ChallengeResult>;
  /** What an item, two levels, each member and the foe's IVs are worth. Empty in a `position`. */
  whatIfs(input: ChallengeInput): WhatIf[];
  /** The growing list. The `result` of that challenge saves a search, if it is solved. */
  whatIfSteps(input: ChallengeInput, result?: WinChance): Generator<WhatIf[]>;
  /** The position at the first turn with that lead; several, the likeliest first, if a held item acts by chance. */
  firstPositions(input: Omit<ChallengeInput, "position"> & { lead: number }): TurnOutcome[];
  choices(input: ChallengeInput & { position: Position }): Choice[];
  /** Every way that the choice with that `id` can turn out, the likeliest first. */
  outcomes(input: ChallengeInput & { position: Position; choice: string }): TurnOutcome[];
}

export type GameDuelInput = TeamDuelInput<GameMonster, GameField> & { position?: Position };
export type GameDuelCalls = DuelCalls<GameMonster, GameField, GameDuelInput>;
