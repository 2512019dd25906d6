import type { Noted } from "../remarks.js";
import type {
  actionNames,
  figuresNames,
  foodNames,
  gameNames,
  itemNames,
  matchNames,
  routeNames,
} from "./vocabulary.js";

export type DungeonGame = keyof typeof gameNames;
export type DungeonFigures = keyof typeof figuresNames;
export type DungeonActionKind = keyof typeof actionNames;
export type DungeonItem = keyof typeof itemNames;
export type DungeonFood = keyof typeof foodNames;
/** How a Gummi's type stands to one of the eater's. */
export type GummiMatch = keyof typeof matchNames;

export interface DungeonOptions {
  /** Bulbapedia's page on stats (the default), or what was read from the games' code and measured in play. */
  figures?: DungeonFigures;
}

export interface DungeonLeader {
  game: DungeonGame;
  /** At the start; full by default. */
  belly?: number;
  /** The Belly's size; 100 by default. */
  size?: number;
  item?: DungeonItem;
  energySaver?: boolean;
  gluttony?: boolean;
  survivalist?: boolean;
  /** Huge Meal emeras, in Super. */
  emeras?: number;
  /** Your own figures, in place of ours or where no source has one. `link` is added to the action's own cost. */
  costs?: { action?: number; link?: number; push?: number; wall?: number };
}

export interface DungeonMeal {
  /** An Apple by default, or `own` if `restores` is given. */
  food?: DungeonFood;
  /** A Gummi's, for each of the eater's types. */
  matches?: readonly GummiMatch[];
  /** Your own figures: the Belly restored, and the size gained if it is eaten when full. */
  restores?: number;
  raises?: number;
}

/** One kind of action, `count` times over. Only `eat` has the keys of a meal. */
export interface DungeonAction extends DungeonMeal {
  kind: DungeonActionKind;
  count?: number;
  /** A link's, from 2 (the default) to 4. */
  moves?: number;
  /** An Alliance's; 1 by default. */
  participants?: number;
}

export interface BellyInput extends DungeonLeader {
  /** Without it, `hpLost` is counted and the leader never faints. */
  hp?: number;
  actions: readonly DungeonAction[];
}

/** What every answer that depends on the figures has. */
export interface Compared<Outcome> extends Noted {
  /** The answer by the other set of figures, if it differs. The first note then gives it in words. */
  other: (Outcome & { figures: DungeonFigures }) | null;
  text: string;
}

/** Actions are counted from 1. */
export interface BellyOutcome {
  belly: number;
  size: number;
  hp: number | null;
  hpLost: number;
  /** Those that were taken: none after fainting, and none that was forbidden. */
  actions: number;
  /** The first time; 0 if it starts empty. */
  emptiesAt: number | null;
  faintsAt: number | null;
}

export interface BellyPoint {
  action: number;
  belly: number;
  hp: number | null;
  hpLost: number;
}

export interface BellyResult extends BellyOutcome, Compared<BellyOutcome> {
  /** As the game displays it; null where its rounding is not known. */
  shownBelly: number | null;
  /** What the actions asked for, even of an empty Belly. */
  spent: number;
  /** Where the early games warn that the Belly has fallen under 20, and under 10. */
  warningsAt: number[];
  /** The kinds of action that an empty Belly forbids in this game. */
  forbiddenWhenEmpty: DungeonActionKind[];
  /** For each entry of `actions`, how many were forbidden and left out. */
  leftOut: number[];
  /** Between two of these, Belly and HP change evenly. */
  points: BellyPoint[];
}

export interface FoodInput extends DungeonLeader, DungeonMeal {
  steps: number;
}

export interface FoodOutcome {
  /** The fewest that keep the Belly from emptying; null if this food cannot keep up. */
  meals: number | null;
  /** The Belly that the steps take, and how much of that it lacks at the start. */
  cost: number;
  shortfall: number;
}

export type FoodResult = FoodOutcome & Compared<FoodOutcome>;

export interface RouteLeg {
  kind: keyof typeof routeNames;
  count?: number;
}

export interface SpeedInput {
  /** Bears only on the notes. */
  game?: DungeonGame;
  /** The species' own stage; 1 by default. */
  baseStage?: number;
  boosts?: number;
  drops?: number;
  paralysed?: boolean;
  /** Those with no timer: an Ice type in snow, Speed Forme Deoxys, Time Tripper and the like. */
  otherBoosts?: number;
  route?: readonly RouteLeg[];
  /** Short for a route of steps alone. */
  steps?: number;
}

export interface SpeedOutcome {
  stage: number;
  actionsPerTurn: number;
  turns: number;
}

export type SpeedResult = SpeedOutcome & Compared<SpeedOutcome>;

export interface AccuracyEdge extends Noted {
  favours: "attacker" | "defender" | "neither";
  text: string;
}

export interface DungeonRules {
  readonly figures: DungeonFigures;
  /** The Belly and HP after a list of actions. */
  belly(input: BellyInput): BellyResult;
  /** How much of one food a walk needs. */
  food(input: FoodInput): FoodResult;
  /** The stage of movement speed, and the turns that a route takes. */
  speed(input: SpeedInput): SpeedResult;
  /** Which side the Speed stat favours, in Super and DX. No formula is published, so there is no chance to give. */
  accuracyEdge(speeds: { attacker: number; defender: number }): AccuracyEdge;
}
