import type { Named } from "../../names.js";
import type { TuxemonStat } from "../types.js";

/** The records in data/tuxemon/world. They name species, techniques, items and places by slug. */

interface Dated {
  /** The figures are those of 2025, and were not checked against the dataset's revision. */
  otherRevision?: boolean;
}

export interface TrainerMonster {
  species: string;
  level: number;
  /** Techniques that it knows as well as those of its level. */
  extraMoves?: string[];
}

/** Why the player meets this party and not another. The variants of one fight have the same `fight`. */
export type FightVariant = { fight: string } & (
  | { dependsOn: "variable"; key: string; value: string }
  | { dependsOn: "approach"; way: number }
);

/** One fight, or one variant of it. */
export interface TrainerRecord extends Named, Dated {
  /** The game's slug for the trainer, who may have several fights. */
  npc: string;
  place: string;
  format: "single" | "double";
  /** In the order sent out. */
  party: TrainerMonster[];
  experienceModifier: number;
  /** The money for each level of each monster. */
  prizePerLevel: number;
  bag?: { item: string; count: number }[];
  variant?: FightVariant;
  /** An earlier variant, which differs only in its lead, stands for this one in lists. */
  unlisted?: boolean;
  /** For fights that come one straight after another, from 1. */
  numberInRun?: number;
}

export interface PlaceRecord extends Named {
  campaign: string;
  /** The game's slug for the map. An encounter table whose maps are unknown is a place without one. */
  map?: string;
  /** Where it comes in its campaign's story. This and `indoors` are absent where unknown. */
  order?: number;
  indoors?: boolean;
}

/** A row of an encounter table, or a wild monster that a script sends. */
export interface EncounterRecord extends Dated {
  places: string[];
  /** A place may have several tables, each of which rolls by itself. */
  table?: string;
  scripted?: boolean;
  species: string;
  /** A weight among the table's rows for that time of day. */
  rate?: number;
  minLevel: number;
  maxLevel: number;
  /** At any time, if absent. */
  time?: "day" | "night";
  experienceModifier: number;
  /** The percent chance that the table starts a fight at this row's time, for each `per`. Absent where unknown. */
  chance?: number;
  per?: "step" | "frame";
}

export type EvolutionComparison =
  "equals" | "not_equals" | "greater_than" | "less_than" | "greater_or_equal" | "less_or_equal";

export type EvolutionCondition =
  /** Any of these items is used on it. The weights choose among the evolutions that name the same item. */
  | { kind: "item"; weights: Record<string, number> }
  /** A variable of the game, such as `daytime` or `season`. */
  | { kind: "variable"; key: string; value: string }
  | { kind: "bond"; comparison: EvolutionComparison; value: number }
  | { kind: "stats"; stat: TuxemonStat; comparison: EvolutionComparison; target: TuxemonStat | number }
  /** The party has at least so many of each species. */
  | { kind: "party"; species: Record<string, number> }
  | { kind: "gender"; gender: string }
  | { kind: "element"; type: string }
  | { kind: "taste"; warm?: string; cold?: string }
  /** Any member of the party knows it. */
  | { kind: "tech"; technique: string }
  | { kind: "inside"; inside: boolean }
  /** The game of 2026 seems never to test this one. */
  | { kind: "steps"; steps: number };

/** One way to evolve. All of its conditions must hold; of a species' ways without an item, the first to pass counts. */
export interface EvolutionRecord extends Dated {
  species: string;
  into: string;
  /** The least level. */
  level?: number;
  conditions?: EvolutionCondition[];
}

export interface WorldTables {
  /** In story order, as are the places. */
  trainers: TrainerRecord[];
  places: PlaceRecord[];
  encounters: EncounterRecord[];
  evolutions: EvolutionRecord[];
}

/** A mod's records, which join the base game's. */
export interface WorldChanges extends WorldTables {
  /** The base game's records give way if they are of these places, encounter tables or species. */
  covers: { places: string[]; tables: string[]; species: string[] };
}
