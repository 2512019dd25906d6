import type { Noted } from "../../remarks.js";
import type { EvolutionStage } from "../dataset.js";
import type { Daytime } from "../game/capture.js";
import type { GameMonster } from "../game/input-types.js";
import type { TuxemonRange, TuxemonStat } from "../types.js";

/** The kinds of thing that have an entry. */
export type GuideKind = "species" | "technique" | "trainer" | "place";

/** A name in an entry. Only a `GuideKind` has an entry of its own. */
export interface GuideRef<Kind extends string = GuideKind | "type" | "shape" | "status" | "item" | "taste" | "ball"> {
  kind: Kind;
  slug: string;
  name: string;
}

/** Words that hold names. Joined, with each reference's name, `parts` are `text`. */
export interface GuideSentence {
  text: string;
  parts: (string | GuideRef)[];
}

/** A trainer's name may stand for several fights, which its place tells apart. */
export interface GuideTrainerRef extends GuideRef<"trainer"> {
  place: GuideRef<"place">;
}

interface Dated {
  /** The row is from the game of 2025, and was not checked against 2026. */
  from2025: boolean;
}

export interface GuideStat {
  /** The figure of its shape. */
  base: number;
  /** With IV 0 and no taste. */
  plain: number;
  /** Over every IV and pair of tastes, untrained. */
  min: number;
  max: number;
  /** The chance that a new monster has `max`. */
  maxChance: number;
  /** The chance that neither of its tastes bears on this stat. */
  noTasteChance: number;
  /** 1, plus the number of species with a higher `base`. */
  rank: number;
  /** How many species have a lower `base`. */
  above: number;
}

export interface GuideMatchup {
  type: GuideRef<"type">;
  multiplier: number;
}

export interface GuideLearning {
  level: number;
  /** `level_up`, or the game's word for another way. */
  method: string;
  onlyAtStage: EvolutionStage | null;
}

/** A technique's figures. Accuracy and potency are from 0 to 1. */
export interface GuideTechniqueFigures {
  types: GuideRef<"type">[];
  range: TuxemonRange;
  power: number;
  accuracy: number;
  potency: number;
  recharge: number;
  speed: number;
}

export interface GuideLearnedTechnique extends GuideLearning, GuideTechniqueFigures {
  technique: GuideRef<"technique">;
  /** A new monster of the entry's level knows it. */
  known: boolean;
}

export interface GuideEvolution extends Dated {
  from: GuideRef<"species">;
  into: GuideRef<"species">;
  level: number | null;
  /** Every condition, to follow "evolves": "at level 18, at night". */
  when: GuideSentence;
}

/** What a species' entry has without trainers and places. */
export interface GuideSpeciesCore extends GuideRef<"species">, Noted {
  /** Null for a species that the game has not numbered. */
  number: number | null;
  types: GuideRef<"type">[];
  shape: GuideRef<"shape">;
  stage: EvolutionStage;
  level: number;
  stats: Record<TuxemonStat, GuideStat>;
  /** How many species the ranks are among. */
  rosterSize: number;
  /** Attacking types above ×1, the greatest first. */
  weaknesses: GuideMatchup[];
  /** Those below ×1, the least first. */
  resistances: GuideMatchup[];
  /** By level. */
  techniques: GuideLearnedTechnique[];
  /** Every way to evolve in its whole line, earlier stages first. Empty if it has no line. */
  evolutions: GuideEvolution[];
  catchRate: number;
}

/** One species in one place, at one time of day. */
export interface GuideEncounter extends Dated {
  species: GuideRef<"species">;
  place: GuideRef<"place">;
  /** A place may have several tables, each of which rolls by itself. Null for a monster that a script sends. */
  table: string | null;
  /** Null for any time. */
  time: Daytime | null;
  minLevel: number;
  maxLevel: number;
  /** Its share of the table's fights. Null for a scripted monster. */
  share: number | null;
  /** The table rolls once a step, or on every frame of movement. Null, like the next two, where unknown. */
  per: "step" | "frame" | null;
  /** The chance to meet it on one roll, and to meet it at any one of its levels. */
  chance: number | null;
  chanceAtLevel: number | null;
  /** The mean number of steps to meet one. Null unless the table rolls once a step. */
  steps: number | null;
}

export interface GuideCaptureOdds {
  ball: GuideRef<"ball">;
  /** The chance of one throw, without a status, by day. */
  atFullHp: number;
  atOneHp: number;
}

export interface GuideSpecies extends GuideSpeciesCore {
  /** In story order, as are the trainers. */
  found: GuideEncounter[];
  trainers: ({ trainer: GuideTrainerRef; levels: number[] } & Dated)[];
  /** The plain ball, then each that does better without a special thrower, the best first. */
  capture: GuideCaptureOdds[];
}

/** What a technique's entry has without the species that learn it. */
export interface GuideTechniqueCore extends GuideRef<"technique">, GuideTechniqueFigures, Noted {
  healingPower: number;
  /** What it does, made from its effects and conditions. */
  does: GuideSentence[];
}

export interface GuideTechnique extends GuideTechniqueCore {
  /** The earliest first. */
  learners: ({ species: GuideRef<"species">; types: GuideRef<"type">[] } & GuideLearning)[];
}

export interface GuidePartyMember {
  species: GuideRef<"species">;
  types: GuideRef<"type">[];
  level: number;
  techniques: GuideRef<"technique">[];
}

export interface GuideTrainer extends GuideTrainerRef, Dated, Noted {
  format: "single" | "double";
  /** In the order sent out. */
  party: GuidePartyMember[];
  prize: number;
  bag: { item: GuideRef<"item">; count: number }[];
  /** Each party that this fight may have, this one included, and when. Empty if it has only one. */
  variants: { trainer: GuideTrainerRef; when: GuideSentence }[];
  /** The same trainer's other fights, in story order. */
  otherFights: GuideTrainerRef[];
}

/** One of a place's tables at one time of day, or its scripted monsters. */
export interface GuideWildTable {
  table: string | null;
  time: Daytime | null;
  per: "step" | "frame" | null;
  /** The chance that one roll starts a fight. */
  chance: number | null;
  encounters: GuideEncounter[];
}

export interface GuidePlaceTrainer extends Dated {
  trainer: GuideTrainerRef;
  format: "single" | "double";
  party: { species: GuideRef<"species">; level: number }[];
  prize: number;
}

/** What one wild monster is worth to one member of the party, which fights it alone. */
export interface GuideTrainingFoe {
  encounter: GuideEncounter;
  /** The mean over its levels. */
  experience: number;
  /** The stats that earn a training point against it at its top level, with middling IVs. */
  trains: TuxemonStat[];
  /** The member's technique that is likeliest to knock it out soonest, and the uses that takes more often than not. */
  technique: GuideRef<"technique"> | null;
  uses: number | null;
  /** The same for the wild monster against the member. Null if it has no technique that can. */
  foeUses: number | null;
  /** The member needs fewer uses than the wild monster does. */
  isSafe: boolean;
}

export interface GuideTraining {
  species: GuideRef<"species"> | null;
  name: string;
  level: number;
  /** The best first: the safe ones, by experience, and then the rest, by how near they are to safe. */
  foes: GuideTrainingFoe[];
  /** The mean experience from fighting all that a table sends. */
  tables: { table: string; time: Daytime | null; perFight: number; perStep: number | null }[];
}

export interface GuidePlace extends GuideRef<"place">, Noted {
  campaign: string;
  indoors: boolean | null;
  wild: GuideWildTable[];
  trainers: GuidePlaceTrainer[];
  /** One for each member of the party that was given. */
  training: GuideTraining[];
}

export interface GuideMatch extends GuideRef<GuideKind> {
  /** What tells it from others of its name: its types, its place or its campaign. */
  detail: string;
}

export interface Guide {
  /** At level 20 unless told. */
  species(name: string, options?: { level?: number }): GuideSpecies;
  technique(name: string): GuideTechnique;
  /** A trainer's own slug or name means that trainer's first fight. */
  trainer(name: string): GuideTrainer;
  place(name: string, options?: { party?: readonly GameMonster[] }): GuidePlace;
  /** Every entry whose name fits, the best first. */
  search(text: string): GuideMatch[];
}
