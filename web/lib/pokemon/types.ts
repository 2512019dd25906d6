import type {
  Assume,
  AttackInput,
  AttackResult,
  BaseMonster,
  BattleDex,
  BattleRules,
  Profile,
  Span,
} from "../battle.js";
import type { DuelCalls } from "../duel.js";
import type { Catalogue, Named } from "../names.js";
import type { Remark } from "../remarks.js";
import type { SpeedTiers, SpreadResult, TeamGrid } from "./building/types.js";
import type {
  Learnset,
  MoveEffect,
  MoveFlag,
  PokemonItemRecord,
  PokemonMoveRecord,
  PokemonSpeciesRecord,
  PokemonStats,
} from "./records.js";
import type { fieldConditions, Generation, StagedStat, Stat, sideConditions } from "./vocabulary.js";

export interface PokemonSpecies {
  /** A species to start from; without one, `baseStats` and `types` are required. */
  from?: string;
  name?: string;
  baseStats?: Partial<PokemonStats>;
  /** Null keeps the type that `from` has in that place. */
  types?: readonly (string | null)[];
  /** In kilograms; 50 by default. */
  weight?: number;
  abilities?: readonly string[];
  canEvolve?: boolean;
  /** Its level-up moves, in place of those of `from`. */
  levelUp?: readonly { move: string; level: number }[];
}

export interface PokemonMove {
  /** A move to start from, whose special rule it keeps. */
  from?: string;
  name?: string;
  /** Typeless, and so neutral, if absent. */
  type?: string;
  /** The same as `type`, as a list of at most one. */
  types?: readonly string[];
  category?: string;
  power?: number;
  /** As a fraction. Null, or absent without `from`, never misses. */
  accuracy?: number | null;
  pp?: number;
  priority?: number;
  target?: string;
  flags?: readonly MoveFlag[];
  hits?: number | readonly [2, 5];
  criticalStage?: number;
  recoil?: number;
  drain?: number;
  healing?: number;
  weather?: string;
  terrain?: string;
  effects?: readonly Partial<MoveEffect>[];
}

export interface PokemonMonster extends BaseMonster {
  species: string | PokemonSpecies;
  moves?: readonly (string | PokemonMove)[];
  ivs?: Partial<PokemonStats>;
  evs?: Partial<PokemonStats>;
  stats?: Partial<PokemonStats>;
  stages?: Partial<Record<StagedStat, number>>;
  nature?: string;
  ability?: string;
  item?: string;
  status?: string;
  /** The type that it has Terastallized to. */
  tera?: string;
  /** The type that it could Terastallize to. Only best play in a duel makes that choice, and only without `tera`. */
  teraType?: string;
  gender?: string;
  /** Whether an ability that depends on the battle so far has been set off. */
  abilityOn?: boolean;
  /** The stat that Protosynthesis or Quark Drive raises, or `"auto"` for its best if the field or its item sets it off. */
  boostedStat?: string;
  alliesFainted?: number;
  timesHit?: number;
  /** 0 to 255, for Return and Frustration. By default it is the best for the move. */
  happiness?: number;
  usesInARow?: number;
  poisonedTurns?: number;
  stellarBoost?: boolean;
  /** Generation 7: the first move that its Z-Crystal fits is a Z-Move. Without a crystal, any that deals damage is. */
  zMove?: boolean;
  /** Generation 8: it is Dynamaxed for the first three turns. `hp` is what it has before that doubles. */
  dynamax?: boolean;
  /** The same, with its species' G-Max Move. */
  gigantamax?: boolean;
}

export type PokemonSide = Partial<Record<keyof typeof sideConditions, boolean>> & { spikes?: number };

export interface PokemonField extends Partial<Record<keyof typeof fieldConditions, boolean>> {
  weather?: string;
  terrain?: string;
  /** In a duel, those of `a` and of `b`. */
  attackerSide?: PokemonSide;
  defenderSide?: PokemonSide;
  /** OpenMon only: up to three further multipliers. */
  multipliers?: readonly number[];
}

/** The user's own moves and species, which then work by name. One with a known name replaces it. */
export interface PokemonCustomData {
  moves?: readonly (PokemonMove & { name: string })[];
  species?: readonly (PokemonSpecies & { name: string })[];
}

export interface OpenmonOptions {
  custom?: PokemonCustomData;
}

export interface PokemonOptions extends OpenmonOptions {
  /** 1 to 9, or `"champions"`, where `evs` holds stat points; 9 by default. */
  generation?: number | "champions";
}

export interface PokemonDex extends BattleDex {
  /** Champions counts as 9. */
  readonly generation: number;
  /** The `generation` that was given to `load`. */
  readonly loadedAs: Generation;
  readonly species: Catalogue<PokemonSpeciesRecord>;
  readonly moves: Catalogue<PokemonMoveRecord>;
  readonly abilities: Catalogue<Named>;
  readonly items: Catalogue<PokemonItemRecord>;
  /** A move's PP after three PP Ups, for a listed PP from 1 to 40. */
  maxPpOf(pp: number): number;
  /** Generation 8: the name of a species' G-Max Move, if it can Gigantamax. */
  gigantamaxMoveOf(species: string): string | undefined;
}

export interface PokemonProfile extends Profile<Stat> {
  remarks: Remark[];
  baseStats: PokemonStats;
  ivs: PokemonStats;
  evs: PokemonStats;
  nature: { name: string; raised?: Stat; lowered?: Stat };
  ability?: string;
  item?: string;
}

export interface PokemonAttackResult extends AttackResult {
  landed: Span;
  remarks: Remark[];
  /** Empty if the knockout comes when HP ÷ damage suggests. */
  sooner: string;
  /** The first hit's 16 rolls; critical ones if `assume` or the move says so. */
  rolls: number[];
  /** As `knockout`, but as players quote it: the move hits, and is never critical by chance. */
  quotedKnockout: number[];
  /** The HP that one use costs its user, and gives it; null if none. */
  recoil: Span | null;
  drain: Span | null;
  /** OpenMon only: the same use in generation 9 of the main series. */
  mainSeries?: Span;
}

export type PokemonAttackInput = AttackInput<PokemonMonster, PokemonMove, PokemonField>;

export interface TeamGridInput {
  /** Yours: up to 12. */
  a: readonly PokemonMonster[];
  /** Theirs: up to 60. */
  b: readonly PokemonMonster[];
  field?: PokemonField;
  assume?: Assume;
}

export interface SpeedTiersInput {
  monster: PokemonMonster;
  /** Up to 1,000. */
  foes: readonly PokemonMonster[];
  field?: PokemonField;
}

export interface SpreadGoal {
  goal: "survive" | "knockout" | "outspeed";
  foe: PokemonMonster;
  /** The foe's to survive, or the monster's own to knock out with. */
  move?: string | PokemonMove;
  /** 1 to 10; 1 by default. */
  uses?: number;
  /** The least chance that will do, as a fraction; 1 by default. */
  chance?: number;
  field?: PokemonField;
  assume?: Assume;
}

export interface SpreadInput {
  /** Its EVs are set aside. Its nature is kept unless another is cheaper. */
  monster: PokemonMonster;
  /** Up to 8. */
  goals: readonly SpreadGoal[];
  /** The natures to choose from, the earlier if two are as cheap; all by default. */
  natures?: readonly string[];
  /** EVs to spend in any case. */
  atLeast?: Partial<PokemonStats>;
}

/** In each of these calls, a field's `attackerSide` is your side and `defenderSide` the foe's, whoever attacks. */
export interface BuildingCalls {
  /** Each of one team against each of another: who knocks out whom, and who moves first. */
  teamGrid(input: TeamGridInput): TeamGrid;
  speedTiers(input: SpeedTiersInput): SpeedTiers;
  /** The cheapest legal spread and nature that meet every goal. */
  findSpread(input: SpreadInput): SpreadResult;
}

export interface LeastEvsInput extends PokemonAttackInput {
  /** Whether the defender is to survive, or the attacker to knock out. */
  goal: "survive" | "knockout";
  /** 1 to 10; 1 by default. */
  uses?: number;
  /** The least chance that will do, as a fraction; 1 by default. */
  chance?: number;
  /** Lets the spread pass 510 EVs in all, where the monster's other EVs leave too few. */
  mayFree?: boolean;
}

export interface LeastEvs {
  /** The whole spread, with the monster's other EVs as they were. */
  evs: PokemonStats;
  /** The stat that the attack reads. Surviving may take HP as well. */
  stat: Stat;
  chance: number;
  /** With `mayFree`: how many EVs to take from its other stats to make the spread legal; 0 if it is. */
  toFree?: number;
}

export interface PokemonFormat {
  slug: string;
  name: string;
  generation: number | "champions";
  level: number;
  doubles: boolean;
}

export interface RealSet {
  /** Its species and what tells it from the species' other sets: "Garchomp, Life Orb". */
  name: string;
  /** As it battles: in the form that its item or ability gives it, at the format's level. */
  monster: PokemonMonster & { species: string; moves: readonly string[] };
  /** What it is in the team, where it changes form as the battle starts or by Mega Evolving. */
  broughtAs?: { species: string; ability?: string };
  /** The share of the format's teams that have this species with this item, where teams were counted. */
  usage?: number;
  /** Its species' tier in Showdown's singles, where no teams were counted. */
  tier?: string;
  /** How much it counts among the format's sets, by usage or else by tier. A format's weights add up to 1. */
  weight: number;
  /** Whether we made it, for want of any usage. */
  isOurs: boolean;
}

export interface RealSets {
  format: PokemonFormat;
  /** Where they come from, in a sentence. */
  source: string;
  /** The most used first. */
  sets: RealSet[];
}

/** What a lazy `load` gives: everything but duels and team building. */
export interface LightPokemonRules extends BattleRules<PokemonMonster, PokemonMove, PokemonField> {
  readonly name: "pokemon" | "openmon";
  readonly dex: PokemonDex;
  stats(monster: PokemonMonster): PokemonStats;
  caps(monster: PokemonMonster): { total: number; perStat: PokemonStats };
  profile(monster: PokemonMonster): PokemonProfile;
  attack(input: PokemonAttackInput): PokemonAttackResult;
  /** Null if no spread does it. A defender's `hp` stays as given. */
  leastEvs(input: LeastEvsInput): LeastEvs | null;
  /** Every property of a move, by name or of the user's own. */
  move(move: string | PokemonMove): PokemonMoveRecord;
  /** Fetches the learnsets on first use. */
  learnset(species: string): Promise<Learnset>;
  /** The formats that are played in this generation. OpenMon has none. */
  formats(): PokemonFormat[];
  /** Fetches a format's sets on first use. */
  realSets(format: string): Promise<RealSets>;
  /** The same rules with other custom data, synchronously. */
  withCustom(custom: PokemonCustomData): LightPokemonRules;
}

export interface PokemonRules extends LightPokemonRules, DuelCalls<PokemonMonster, PokemonField>, BuildingCalls {
  withCustom(custom: PokemonCustomData): PokemonRules;
}
