import type * as core from "#core/tuxemon";
import { unwrap } from "../../core.js";
import { Catalogue } from "../../names.js";
import * as is from "../../schema.js";
import type { EvolutionStage, ItemRecord, SpeciesRecord, TasteRecord, TechniqueRecord } from "../dataset.js";
import type { Engine } from "../engine.js";
import { commonMonsterKeys, customName, levelSchema, statTable, typesSchema } from "../input.js";
import type { TuxemonStats } from "../types.js";
import { stats } from "../vocabulary.js";
import type { LightGameCore } from "./core.js";
import type { Acquisition, ExperienceGroup, Gender } from "./input-types.js";

export const evolutionStages: readonly EvolutionStage[] = ["basic", "stage1", "stage2", "standalone"];
export const experienceGroups: readonly ExperienceGroup[] = ["default", "fast", "slow"];
export const genders: readonly Gender[] = ["male", "female", "neuter"];
export const acquisitions: readonly Acquisition[] = [
  "captured",
  "created",
  "unknown",
  "traded",
  "rescued",
  "bred",
  "gifted",
  "purchased",
];

export const startingBond = 25;

export interface Species extends Pick<SpeciesRecord, "name" | "types" | "stage" | "catchRate" | "catchResistance"> {
  shape: TuxemonStats;
  /** Absent for one of the user's own. */
  record?: SpeciesRecord;
}

function individualKeys({ dex }: Engine, move: is.Schema<TechniqueRecord>, heldItems: Catalogue<ItemRecord>) {
  const boost = is.orElse(is.decimal(-3, 3), 0);
  const moveBoost = is.record({
    move: is.entryOf(dex.moves),
    power: boost,
    accuracy: boost,
    potency: boost,
    healingPower: boost,
  });
  return {
    ...commonMonsterKeys,
    level: is.optional(levelSchema),
    ivs: statTable(0, 15),
    training: statTable(0, 150),
    custom: statTable(-999, 999),
    warm: is.optional(is.entryOf(dex.warmTastes)),
    cold: is.optional(is.entryOf(dex.coldTastes)),
    currentTypes: typesSchema(dex),
    item: is.optional(is.entryOf(heldItems)),
    status: is.optional(is.entryOf(dex.statuses, dex.pickableStatuses)),
    moves: is.optional(is.list(move, 4)),
    moveBoosts: is.orElse(is.list(moveBoost, 4), []),
    totalExperience: is.optional(is.whole(0, 100_000_000)),
    experienceGroup: is.orElse(is.oneOf(experienceGroups), "default"),
    acquisition: is.orElse(is.oneOf(acquisitions), "captured"),
    bond: is.orElse(is.whole(0, 100), startingBond),
    gender: is.optional(is.oneOf(genders)),
  };
}

/** A checked monster but for its species, which a sweep supplies. */
export type Individual = is.Parsed<ReturnType<typeof individualKeys>>;

export interface Monster extends Individual {
  species: Species;
  level: number;
  core: core.GameMonster;
}

/** The schemas of monsters for one dataset. Each checks plain input and gives what the core takes. */
export interface MonsterInput {
  heldItems: Catalogue<ItemRecord>;
  realSpecies(record: SpeciesRecord): Species;
  assemble(species: Species, individual: Individual, fallbackLevel: number): Monster;
  species: is.Schema<Species>;
  individual: is.Schema<Individual>;
  monster: is.Schema<Monster>;
}

const neutral: TuxemonStats = { hp: 1, melee: 1, armour: 1, ranged: 1, dodge: 1, speed: 1 };
export const tasteFactors = (taste: TasteRecord | undefined): TuxemonStats => ({ ...neutral, ...taste?.multipliers });

export function monsterInput(engine: Engine<LightGameCore>, move: is.Schema<TechniqueRecord>): MonsterInput {
  const { dex } = engine;
  const heldItems = new Catalogue(
    "held item",
    dex.items.all.filter(({ kind }) => kind === "held"),
  );

  const realSpecies = (record: SpeciesRecord): Species => ({ ...record, shape: engine.shapeOf(record), record });
  const namedShape = is.mapped(is.entryOf(dex.shapes), (shape) => shape.stats);
  const inventedSpecies = is.record({
    name: is.orElse(is.text(), customName.species),
    shape: is.nameOr(namedShape, is.table(stats, is.whole(1, 30))),
    types: typesSchema(dex),
    stage: is.orElse(is.oneOf(evolutionStages), "standalone"),
    catchRate: is.orElse(is.decimal(0, 100), 100),
    catchResistance: is.orElse(is.list(is.decimal(0, 2), 2, 2), [1, 1]) as is.Schema<[number, number]>,
  });
  const species = is.nameOr(is.mapped(is.entryOf(dex.species), realSpecies), inventedSpecies);

  function assemble(kind: Species, individual: Individual, fallbackLevel: number): Monster {
    const { level = fallbackLevel, ivs, training, custom, hp } = individual;
    const figures = { shape: kind.shape, types: engine.typePair(kind.types), level, ivs, training, custom, hp };
    const tastes = { cold: tasteFactors(individual.cold), warm: tasteFactors(individual.warm) };
    return { ...individual, species: kind, level, core: { ...figures, ...tastes, pinned: individual.stats } };
  }

  /** The core refuses a whole number that is too great, which spares most calls this trip there. */
  function checkHp({ hp = 1, core: figures }: Monster): void {
    if (Number.isInteger(hp) && hp >= 1 && hp <= 9999) return;
    is.checkHp(hp, () => unwrap(engine.core.gameProfile({ ...figures, hp: undefined })).stats.hp);
  }

  const keys = individualKeys(engine, move, heldItems);
  const monster = is.record({
    species,
    ...keys,
    level: levelSchema,
    hp: is.optional(is.anything as is.Schema<number>),
  });
  return {
    heldItems,
    realSpecies,
    assemble,
    species,
    individual: is.record(keys),
    monster: is.checked(
      is.mapped(monster, (parsed) => assemble(parsed.species, parsed, parsed.level)),
      checkHp,
    ),
  };
}
