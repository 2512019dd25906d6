import { unwrap } from "../core.js";
import { copyOf } from "../plain-data.js";
import { noted } from "../remarks.js";
import * as is from "../schema.js";
import { attackCalls } from "./attack.js";
import type { Context, Era } from "./context.js";
import { type Core, loadLightCore } from "./core.js";
import { loadDexData, loadPackedLearnsets } from "./data.js";
import { defaultMoves } from "./default-moves.js";
import { slugIn } from "./definitions.js";
import { dexOf, withCustomData } from "./dex.js";
import { encodeMonster, encodeTypes } from "./encoder.js";
import { formatsOf } from "./formats/list.js";
import { defaultLevel, type Monster, schemasOf } from "./input.js";
import { type DexData, unpackLearnset } from "./packed-dex.js";
import type { PokemonStats } from "./records.js";
import type {
  LightPokemonRules,
  OpenmonOptions,
  PokemonCustomData,
  PokemonDex,
  PokemonOptions,
  PokemonProfile,
} from "./types.js";
import { type Generation, stats, trainingIn, types } from "./vocabulary.js";
import { monsterNotes } from "./words/notes.js";

/** A wasm module, and the calls that it adds to the light ones. */
export interface Build<Module extends Core, Calls> {
  start(era?: Era): Promise<Module>;
  calls(context: Context<Module>): Calls;
}

type RulesWith<Calls> = { withCustom(custom: PokemonCustomData): RulesWith<Calls> } & LightPokemonRules & Calls;

const everyStat = (value: number): PokemonStats =>
  Object.fromEntries(stats.map((stat) => [stat, value])) as PokemonStats;

const statsOf = ({ core }: Context, monster: Monster): PokemonStats => unwrap(core.stats(encodeMonster(monster)));

function profileOf(context: Context, monster: Monster): PokemonProfile {
  const { species, level = defaultLevel, nature } = monster;
  const final = statsOf(context, monster);
  const ability = monster.ability?.name ?? species.abilities[0];
  const isNeutral = nature?.raised === nature?.lowered;
  return {
    name: species.name,
    types: [...species.types],
    level,
    hp: monster.hp ?? final.hp,
    stats: final,
    moves: (monster.moves ?? defaultMoves(context, species, level)).map(({ name }) => name),
    ...noted(
      ...monsterNotes(context.dex, monster).remarks,
      ...(context.era?.monsterNotes(context.dex.generation, monster) ?? []),
    ),
    baseStats: { ...species.baseStats },
    ivs: monster.ivs ?? everyStat(31),
    evs: monster.evs ?? everyStat(0),
    nature: {
      name: nature?.name ?? "Serious",
      ...(!isNeutral && { raised: nature?.raised, lowered: nature?.lowered }),
    },
    ...(ability !== undefined && { ability }),
    ...(monster.item && { item: monster.item.name }),
  };
}

function rulesOf<Module extends Core, Calls>(
  build: Build<Module, Calls>,
  name: LightPokemonRules["name"],
  core: Module,
  data: DexData,
  plain: PokemonDex,
  custom: unknown,
  era?: Era,
): RulesWith<Calls> {
  const dex = withCustomData(plain, data, custom);
  const { generation } = dex;
  const schemas = schemasOf(name, dex, data);
  const context: Context<Module> = {
    core,
    dex,
    schemas,
    era,
    edition: [generation, name === "openmon" ? name : dex.loadedAs === "champions" ? "champions" : "mainSeries"],
  };
  const formats = name === "openmon" ? [] : formatsOf(dex.loadedAs);
  const typeLists = is.record({
    attack: is.list(slugIn(generation, types), 2),
    defence: is.list(slugIn(generation, types), 2),
  });

  const light: Omit<LightPokemonRules, "withCustom"> = {
    name,
    dex,
    stats: (monster) => statsOf(context, is.parse(schemas.monster, monster)),
    profile: (monster) => profileOf(context, is.parse(schemas.monster, monster)),
    move: (move) => copyOf(is.parse(is.record({ move: schemas.move }), { move }).move),

    caps(monster) {
      statsOf(context, is.parse(schemas.monster, monster));
      const { total, perStat } = trainingIn(dex);
      return { total, perStat: everyStat(perStat) };
    },

    growth(input) {
      const monster = { ...is.parse(schemas.monster, input), hp: undefined, stats: undefined };
      return Array.from({ length: 100 }, (_, index) => statsOf(context, { ...monster, level: index + 1 }));
    },

    effectiveness(attackTypes, defenceTypes) {
      const { attack, defence } = is.parse(typeLists, { attack: attackTypes, defence: defenceTypes });
      return core.effectiveness(encodeTypes(attack), encodeTypes(defence), generation);
    },

    async learnset(given) {
      const { species } = is.parse(is.record({ species: is.entryOf(dex.species) }), { species: given });
      return copyOf(unpackLearnset(await loadPackedLearnsets(dex.loadedAs, era?.downloads), data, species));
    },

    formats: () => copyOf(formats),
    realSets: async (format) => (await import("./formats/real-sets.js")).realSets(format, formats, plain),

    ...attackCalls(context),
  };
  const withCustom = (other: PokemonCustomData): RulesWith<Calls> =>
    rulesOf(build, name, core, data, plain, other, era);
  return { ...light, withCustom, ...build.calls(context) };
}

async function openAs<Module extends Core, Calls>(
  build: Build<Module, Calls>,
  name: LightPokemonRules["name"],
  generation: Generation,
  custom: unknown,
): Promise<RulesWith<Calls>> {
  const era = Number(generation) < 5 ? (await import("./early/era.js")).era : undefined;
  const starting = build.start(era);
  const [core, data] = await Promise.all([starting, loadDexData(generation, starting, era?.downloads)]);
  return rulesOf(build, name, core, data, dexOf(generation, data), custom, era);
}

const generationSchema = is.either((given) => given === "champions", is.oneOf(["champions"]), is.whole(1, 9));

export async function pokemonWith<Module extends Core, Calls>(
  build: Build<Module, Calls>,
  options: PokemonOptions = {},
): Promise<RulesWith<Calls>> {
  const { generation = 9, custom } = is.parse(
    is.sparse({ generation: generationSchema, custom: is.anything }),
    options,
  );
  return openAs(build, "pokemon", generation as Generation, custom);
}

export async function openmonWith<Module extends Core, Calls>(
  build: Build<Module, Calls>,
  options: OpenmonOptions = {},
): Promise<RulesWith<Calls>> {
  return openAs(build, "openmon", 9, is.parse(is.sparse({ custom: is.anything }), options).custom);
}

const lightBuild: Build<Core, object> = { start: (era) => era?.startLight() ?? loadLightCore(), calls: () => ({}) };

export const openPokemon = (options?: PokemonOptions): Promise<LightPokemonRules> => pokemonWith(lightBuild, options);
export const openOpenmon = (options?: OpenmonOptions): Promise<LightPokemonRules> => openmonWith(lightBuild, options);
