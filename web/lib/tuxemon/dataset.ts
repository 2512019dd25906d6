import type { Named } from "../names.js";
import type { TuxemonRange, TuxemonStat, TuxemonStats } from "./types.js";
import type { WorldChanges, WorldTables } from "./world/records.js";

/** The records in data/tuxemon. */

export type EvolutionStage = "basic" | "stage1" | "stage2" | "standalone";

/** An effect's name, then its parameters: `["give", "poison", "enemy_monster"]`. */
export type Effect = readonly [name: string, ...parameters: string[]];

/** `["not", "status", "stuck"]` */
export type Condition = readonly [operator: "is" | "not", name: string, ...parameters: string[]];

export interface StatChange {
  step?: number;
  operation?: "+" | "-" | "*" | "/";
  value?: number;
}

export type StatChanges = Partial<Record<TuxemonStat, StatChange>>;

interface Sourced extends Named {
  /** The figures come from another revision of the game than the dataset's. */
  otherRevision?: boolean;
}

export interface TypeRecord extends Named {
  /** Multipliers against defending types; 1 where absent. */
  against: Record<string, number>;
}

export interface ShapeRecord extends Named {
  stats: TuxemonStats;
}

export interface TasteRecord extends Named {
  kind: "warm" | "cold";
  multipliers: Partial<TuxemonStats>;
  /** Its weight when a new monster's taste is drawn; 1 if absent. */
  rarity?: number;
}

/** Without a method, it is learned by levelling up. */
export type LearnsetRow = readonly [level: number, technique: string, method?: string, onlyAtStage?: EvolutionStage];

export interface SpeciesRecord extends Sourced {
  number: number;
  shape: string;
  stage: EvolutionStage;
  types: string[];
  evolvesInto?: { species: string; level?: number }[];
  catchRate: number;
  catchResistance: [lower: number, upper: number];
  learnset: LearnsetRow[];
}

export interface TechniqueRecord extends Sourced {
  types: string[];
  range: TuxemonRange;
  power: number;
  healingPower: number;
  accuracy: number;
  potency: number;
  recharge: number;
  /** The speed tier, from −3 to 3. */
  speed: number;
  sort: "damage" | "meta";
  target: string[];
  effects: Effect[];
  statChanges?: StatChanges;
  conditions?: Condition[];
}

export interface StatusRecord extends Named {
  category?: "positive" | "negative" | "neutral";
  /** What happens to this status when another arrives; if absent, the newcomer is blocked. */
  onPositive?: "replaced" | "removed";
  onNegative?: "replaced" | "removed";
  duration: number;
  effects: Effect[];
  statChanges?: StatChanges;
  typeMultipliers?: Record<string, number>;
  onTechniqueUse?: string;
}

export interface ItemRecord extends Sourced {
  kind: "held" | "food" | "potion" | "boost" | "training" | "berry" | "harmful";
  /** How its holder's experience is worked out: a `method` of a battle's `reward`. */
  rewardMethod?: string;
  /** It was seen only in a tree of the game that may never have been released. */
  unreleased?: boolean;
  effects: Effect[];
  statChanges?: StatChanges;
  conditions?: Condition[];
}

export interface BallRecord extends Named {
  modifier?: number;
  favours?: [trait: "type" | "gender" | "time", value: string];
  rule?: "crusher" | "gambler" | "omni" | "xero" | "park";
}

/** Where it has no table of the world, the base game's is used. */
export interface Dataset extends Partial<WorldTables> {
  revision: string;
  /** The name of the mod that has been applied, if any. */
  mod?: string;
  /** Laid over the world when that is first needed, so that a mod does not make every page fetch it. */
  worldChanges?: WorldChanges;
  types: TypeRecord[];
  shapes: ShapeRecord[];
  tastes: TasteRecord[];
  species: SpeciesRecord[];
  techniques: TechniqueRecord[];
  statuses: StatusRecord[];
  items: ItemRecord[];
  balls: BallRecord[];
}
