import type * as core from "#core/tuxemon-design";
import type { CoreAssume } from "../../attack-result.js";
import { Catalogue } from "../../names.js";
import * as is from "../../schema.js";
import type { SpeciesRecord, TasteRecord, TechniqueRecord } from "../dataset.js";
import { type Engine, statOfTaste } from "../engine.js";
import { assumeSchema, commonMonsterKeys, customName, levelSchema, statTable, typesSchema } from "../input.js";
import type { TuxemonStat, TuxemonStats } from "../types.js";
import { maxLevel, ranges, stats } from "../vocabulary.js";
import type { LightDesignCore } from "./core.js";
import type { DesignOptions, LifeStage } from "./types.js";

export const lifeStages: readonly LifeStage[] = ["original", "middle", "final"];

export const optionEntries = {
  tasteScope: is.orElse(is.oneOf(["stat", "base-term"]), "stat"),
  damageDivisor: is.orElse(is.decimal(1, 10_000, 0.01), 1),
};

export const optionsSchema: is.Schema<Required<DesignOptions>> = is.record(optionEntries);

export interface Species {
  name: string;
  types: string[];
  record?: SpeciesRecord;
  core: core.DesignSpecies;
}

export interface Move {
  name: string;
  types: string[];
  record?: TechniqueRecord;
  core: core.DesignTechnique;
}

export interface Monster {
  species: Species;
  individual: Individual;
  moves?: Move[];
  core: core.DesignMonster;
}

/** A monster but for its species, which a sweep supplies. */
export interface Individual {
  level?: number;
  hp?: number;
  stages: TuxemonStats;
  stats: TuxemonStats;
  experience: TuxemonStats;
  subElement?: TuxemonStats;
  warm?: TasteRecord;
  cold?: TasteRecord;
  moves?: Move[];
}

export interface Attack<Defender = Monster> {
  attacker: Monster;
  defender: Defender;
  move: Move;
  field: { multipliers: number[] };
  assume: CoreAssume;
}

/** The design's schemas for one dataset. Each checks plain input and gives what the core takes. */
export interface DesignInput {
  warmTastes: Catalogue<TasteRecord>;
  coldTastes: Catalogue<TasteRecord>;
  realSpecies(record: SpeciesRecord): Species;
  realMove(record: TechniqueRecord): Move;
  move: is.Schema<Move>;
  monster: is.Schema<Monster>;
  monsterAtAnyLevel: is.Schema<Monster>;
  individual: is.Schema<Individual>;
  field: is.Schema<{ multipliers: number[] }>;
  attack: is.Schema<Attack>;
  sweep: is.Schema<Attack<Individual>>;
  battle: is.Schema<{ monster: Monster; opponents: Monster[] }>;
  item: is.Schema<{ monster: Monster; stat: TuxemonStat; amount: number; seed: number }>;
  trainers: is.Schema<{ monster: Monster; stat: TuxemonStat; level?: number }>;
}

export function monsterOf(species: Species, individual: Individual, fallbackLevel: number): Monster {
  return {
    species,
    individual,
    moves: individual.moves,
    core: {
      species: { ...species.core, subElement: individual.subElement ?? species.core.subElement },
      level: individual.level ?? fallbackLevel,
      experience: individual.experience,
      tastes: { warm: statOfTaste(individual.warm), cold: statOfTaste(individual.cold) },
      steps: individual.stages,
      pinned: individual.stats,
      hp: individual.hp,
    },
  };
}

/** The design has no taste for HP. */
function withoutHp({ noun, all }: Catalogue<TasteRecord>): Catalogue<TasteRecord> {
  const tastes = all.filter((taste) => statOfTaste(taste) !== "hp");
  return new Catalogue(noun, tastes, [["dull", "mild"]]);
}

export function designInput(engine: Engine<LightDesignCore>): DesignInput {
  const { dex, typePair } = engine;
  const warmTastes = withoutHp(dex.warmTastes);
  const coldTastes = withoutHp(dex.coldTastes);

  const realSpecies = (record: SpeciesRecord): Species => {
    const { name, types, stage, evolvesInto = [] } = record;
    const figures = engine.core.designSpecies(engine.shapeOf(record), stage, evolvesInto.length > 0, typePair(types));
    return { name, types, record, core: figures };
  };
  const inventedSpecies = is.mapped(
    is.record({
      name: is.orElse(is.text(), customName.species),
      stars: is.table(stats, is.whole(1, 5)),
      subElement: statTable(-1, 1),
      lifeStage: is.orElse(is.oneOf(lifeStages), "middle"),
      types: typesSchema(dex),
    }),
    ({ name, types, ...figures }): Species => ({ name, types, core: { ...figures, types: typePair(types) } }),
  );
  const species = is.nameOr(is.mapped(is.entryOf(dex.species), realSpecies), inventedSpecies);

  const realMove = (record: TechniqueRecord): Move => {
    const { name, types, range, power } = record;
    const figures = { range, power, types: typePair(types), accuracy: 1, criticalChance: undefined };
    return { name, types, record, core: { ...figures, scale: "game" } };
  };
  const inventedMove = is.mapped(
    is.record({
      name: is.orElse(is.text(), customName.move),
      range: is.oneOf(ranges),
      power: is.share(0.5, 0.001),
      types: typesSchema(dex),
      accuracy: is.orElse(is.share(), 1),
      criticalChance: is.optional(is.share()),
    }),
    ({ name, types, criticalChance, ...figures }): Move => ({
      name,
      types,
      core: { ...figures, criticalChance, scale: "design", types: typePair(types) },
    }),
  );
  const move = is.nameOr(is.mapped(is.entryOf(dex.moves), realMove), inventedMove);

  const individual = {
    ...commonMonsterKeys,
    level: is.optional(levelSchema),
    experience: is.orElse(is.table(stats, is.leftToCore(), 0), {}),
    subElement: is.optional(is.table(stats, is.whole(-1, 1), 0)),
    warm: is.optional(is.entryOf(warmTastes)),
    cold: is.optional(is.entryOf(coldTastes)),
    moves: is.optional(is.list(move, 4)),
  };
  const assemble = (parsed: Individual & { species: Species }): Monster => monsterOf(parsed.species, parsed, maxLevel);
  const monster = is.mapped(is.record({ species, ...individual, level: levelSchema }), assemble);

  const field = is.orElse(is.record({ multipliers: is.orElse(is.list(is.decimal(0, 10, 0.01), 3), []) }), {});
  const attack = { attacker: monster, defender: monster, move, field, assume: assumeSchema };
  const stat = is.oneOf(stats);

  return {
    warmTastes,
    coldTastes,
    realSpecies,
    realMove,
    move,
    monster,
    monsterAtAnyLevel: is.mapped(is.record({ species, ...individual, hp: is.optional(is.whole(1, 99_999)) }), assemble),
    individual: is.record(individual),
    field,
    attack: is.record(attack),
    sweep: is.record({ ...attack, defender: is.orElse(is.record(individual), {}) }),
    battle: is.record({ monster, opponents: is.list(monster, 100) }),
    item: is.record({ monster, stat, amount: is.whole(1, 999), seed: is.whole(0, 2 ** 32 - 1) }),
    trainers: is.record({ monster, stat, level: is.optional(levelSchema) }),
  };
}
