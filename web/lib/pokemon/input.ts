import { assumeSchema, type CoreAssume } from "../attack-result.js";
import type { Named } from "../names.js";
import type { Remark } from "../remarks.js";
import * as is from "../schema.js";
import { ownMoveSchema, slugIn, whyNotIn } from "./definitions.js";
import { knownMove, ownSpecies } from "./dex.js";
import { inBattle } from "./in-battle.js";
import type { DexData } from "./packed-dex.js";
import type { PowerUps } from "./power-ups.js";
import { refusals } from "./problems.js";
import type { PokemonItemRecord, PokemonMoveRecord, PokemonSpeciesRecord, PokemonStats } from "./records.js";
import type { LightPokemonRules, PokemonDex, PokemonField, PokemonMonster } from "./types.js";
import {
  fieldConditions,
  genders,
  mostSpikes,
  type Nature,
  natures,
  type StagedStat,
  sideConditions,
  stagedStats,
  stats,
  statuses,
  teraTypes,
  terrains,
  trainingIn,
  weathers,
} from "./vocabulary.js";
import { spaced } from "./words/title.js";

/** A checked monster without its species. What is absent takes its default. */
export interface Individual extends Omit<PokemonMonster, "species" | "moves" | "nature" | "ability" | "item"> {
  ivs?: PokemonStats;
  evs?: PokemonStats;
  stats?: PokemonStats;
  stages?: Record<StagedStat, number>;
  nature?: Nature;
  ability?: Named;
  item?: PokemonItemRecord;
  moves?: PokemonMoveRecord[];
  /** In Champions, whose `evs` are stat points. */
  hasStatPoints?: boolean;
  /** In generations 1 and 2. */
  hasDvs?: boolean;
  /** In generations 7 and 8. */
  powerUps?: PowerUps;
}

export interface Monster extends Individual {
  species: PokemonSpeciesRecord;
  /** That it can change to in battle. */
  otherForm?: PokemonSpeciesRecord;
}

export interface Attack {
  attacker: Monster;
  defender: Monster;
  move: PokemonMoveRecord;
  field?: PokemonField;
  assume?: CoreAssume;
}

export const defaultLevel = 100;

export interface Schemas {
  individual: is.Schema<Individual>;
  monster: is.Schema<Monster>;
  move: is.Schema<PokemonMoveRecord>;
  field: is.Schema<PokemonField>;
  attack: is.Schema<Attack>;
  sweep: is.Schema<Omit<Attack, "defender"> & { defender?: Individual }>;
  leastEvs: is.Schema<Attack & { goal: "survive" | "knockout"; uses: number; chance: number; mayFree: boolean }>;
}

const refused = (problem: Remark): is.Schema<never> => is.unless(is.anything, () => problem) as is.Schema<never>;

function fieldSchema(name: LightPokemonRules["name"], generation: number): is.Schema<PokemonField> {
  const switches = (firstGenerations: Record<string, number>): Record<string, is.Schema<boolean>> =>
    Object.fromEntries(
      Object.entries(firstGenerations).map(([key, since]) => [
        key,
        is.unless(is.flag, (isOn) => (isOn ? whyNotIn(generation, { name: spaced(key), since }) : undefined)),
      ]),
    );
  const side = is.sparse({ ...switches(sideConditions), spikes: is.whole(0, mostSpikes(generation)) });
  return is.sparse({
    weather: slugIn(generation, weathers),
    terrain: slugIn(generation, terrains),
    attackerSide: side,
    defenderSide: side,
    ...switches(fieldConditions),
    ...(name === "openmon" && { multipliers: is.list(is.decimal(0, 10, 0.01), 3) }),
  });
}

export function schemasOf(name: LightPokemonRules["name"], dex: PokemonDex, data: DexData): Schemas {
  const { generation } = dex;
  const named = knownMove(dex, data);
  const move = is.nameOr(named, ownMoveSchema(dex, named));
  const isChampions = dex.loadedAs === "champions";
  const training = trainingIn(dex);
  const noTera = isChampions
    ? refusals.notInGeneration({ name: "Terastallizing", generation: "champions" })
    : name === "openmon"
      ? refusals.notInOpenmon()
      : whyNotIn(generation, { name: "Terastallizing", since: 9 });
  const noNature = whyNotIn(generation, { name: "A nature", since: 3 });
  const onlyIn = (wanted: number, what: string): is.Schema<boolean> =>
    is.unless(is.flag, (isOn) => {
      if (!isOn || generation === wanted) return undefined;
      return name === "openmon"
        ? refusals.notInOpenmon()
        : refusals.notInGeneration({ name: what, generation: dex.loadedAs });
    });
  const individualKeys = {
    level: is.whole(1, 100),
    hp: is.whole(1, 9999),
    ivs: is.table(stats, is.whole(0, 31), 31),
    evs: is.table(stats, is.whole(0, training.perStat), training.usual),
    stats: is.table(stats, is.whole(1, 9999), 0),
    stages: is.table(stagedStats, is.whole(-6, 6), 0),
    nature: noNature ? refused(noNature) : is.entryOf(natures),
    ability: is.entryOf(dex.abilities),
    item: is.entryOf(dex.items),
    status: slugIn(generation, statuses),
    tera: noTera ? refused(noTera) : slugIn(generation, teraTypes),
    teraType: noTera ? refused(noTera) : slugIn(generation, teraTypes),
    gender: slugIn(generation, genders),
    moves: is.list(move, 4),
    abilityOn: is.flag,
    boostedStat: is.oneOf(["auto", ...stats.slice(1)]),
    alliesFainted: is.whole(0, 100),
    happiness: is.whole(0, 255),
    timesHit: is.whole(0, 100),
    usesInARow: is.whole(0, 100),
    poisonedTurns: is.whole(0, 15),
    stellarBoost: is.flag,
    zMove: onlyIn(7, "A Z-Move"),
    dynamax: onlyIn(8, "Dynamax"),
    gigantamax: onlyIn(8, "Gigantamax"),
  };
  const { powerUps } = data;
  /** Adds what the encoder needs of the generation. */
  function completed<Checked extends Individual>(schema: is.Schema<Checked>, level?: number): is.Schema<Checked> {
    if (powerUps) return is.mapped(schema, (given) => Object.assign(given, { powerUps }));
    if (generation <= 2) {
      return is.mapped(schema, (given) => ({
        ...given,
        evs: given.evs ?? is.parse(individualKeys.evs, {}),
        hasDvs: true,
      }));
    }
    if (!isChampions) return schema;
    return is.mapped(schema, (given) => ({ ...given, ...(level && !given.level && { level }), hasStatPoints: true }));
  }
  const species = is.nameOr(is.entryOf(dex.species), ownSpecies(dex));
  const individual = completed<Individual>(is.sparse(individualKeys));
  const monster = completed<Monster>(is.sparse({ species, ...individualKeys }, ["species"]), training.level);
  const field = fieldSchema(name, generation);
  const fighter = is.mapped(monster, (given) => inBattle(dex, given));
  const keys = { attacker: fighter, defender: fighter, move, field, assume: assumeSchema };
  const goals = {
    goal: is.oneOf(["survive", "knockout"]),
    uses: is.orElse(is.whole(1, 10), 1),
    chance: is.orElse(is.share(), 1),
    mayFree: is.orElse(is.flag, false),
  };
  return {
    individual,
    monster,
    move,
    field,
    attack: is.sparse(keys, ["attacker", "defender", "move"]),
    sweep: is.sparse({ ...keys, defender: individual }, ["attacker", "move"]),
    leastEvs: is.record({ ...keys, field: is.optional(field), ...goals }),
  };
}
