import { InputError } from "../input-error.js";
import * as is from "../schema.js";
import { attackCalls, statsAt } from "./attack.js";
import type { Context } from "./context.js";
import { type Core, loadCore } from "./core.js";
import { loadDexData, loadPackedLearnsets } from "./data.js";
import { slugIn } from "./definitions.js";
import { defaultMoves, dexOf, withCustomData } from "./dex.js";
import { pokemonDuelCalls } from "./duel.js";
import { Encoder } from "./encoder.js";
import { defaultLevel, type Monster, schemasOf } from "./input.js";
import { type DexData, unpackLearnset } from "./packed-dex.js";
import { refusals } from "./problems.js";
import type { PokemonStats } from "./records.js";
import type { OpenmonOptions, PokemonDex, PokemonOptions, PokemonProfile, PokemonRules } from "./types.js";
import { evCaps, stats, types } from "./vocabulary.js";
import { Wire } from "./wire.js";
import { monsterNotes } from "./words/notes.js";

/** Every rule set on one core shares its inbox, and so its wire. */
const encoders = new WeakMap<Core, Encoder>();

const everyStat = (value: number): PokemonStats =>
  Object.fromEntries(stats.map((stat) => [stat, value])) as PokemonStats;

function statsOf({ wire, encoder }: Context, monster: Monster): PokemonStats {
  encoder.monster(wire.inbox(encoder.at.monster.size), 0, monster);
  return statsAt(wire.outbox(wire.core.stats()), 1);
}

function profileOf(context: Context, monster: Monster): PokemonProfile {
  const { species, level = defaultLevel, nature } = monster;
  const final = statsOf(context, monster);
  const isNeutral = nature?.raised === nature?.lowered;
  return {
    name: species.name,
    types: [...species.types],
    level,
    hp: monster.hp ?? final.hp,
    stats: final,
    moves: (monster.moves ?? defaultMoves(context.dex, species, level)).map(({ name }) => name),
    ...monsterNotes(context.dex, monster),
    baseStats: { ...species.baseStats },
    ivs: monster.ivs ?? everyStat(31),
    evs: monster.evs ?? everyStat(0),
    nature: {
      name: nature?.name ?? "Serious",
      ...(!isNeutral && { raised: nature?.raised, lowered: nature?.lowered }),
    },
    ability: monster.ability?.name ?? species.abilities[0],
    item: monster.item?.name,
  };
}

function rulesOf(
  name: PokemonRules["name"],
  encoder: Encoder,
  data: DexData,
  plain: PokemonDex,
  custom: unknown,
): PokemonRules {
  const dex = withCustomData(plain, data, custom);
  const { generation } = dex;
  const { wire } = encoder;
  const schemas = schemasOf(name, dex, data);
  const context: Context = {
    wire,
    encoder,
    dex,
    schemas,
    edition: [generation, name === "openmon" ? name : "mainSeries"],
  };
  const typeLists = is.record({
    attack: is.list(slugIn(generation, types), 2),
    defence: is.list(slugIn(generation, types), 2),
  });

  return {
    name,
    dex,
    stats: (monster) => statsOf(context, is.parse(schemas.monster, monster)),
    profile: (monster) => profileOf(context, is.parse(schemas.monster, monster)),
    move: (move) => structuredClone(is.parse(is.record({ move: schemas.move }), { move }).move),
    withCustom: (other) => rulesOf(name, encoder, data, plain, other),

    caps(monster) {
      statsOf(context, is.parse(schemas.monster, monster));
      return { total: evCaps.total, perStat: everyStat(evCaps.perStat) };
    },

    growth(input) {
      const monster = { ...is.parse(schemas.monster, input), hp: undefined, stats: undefined };
      return Array.from({ length: 100 }, (_, index) => statsOf(context, { ...monster, level: index + 1 }));
    },

    effectiveness(attackTypes, defenceTypes) {
      const { attack, defence } = is.parse(typeLists, { attack: attackTypes, defence: defenceTypes });
      const factors = attack.flatMap((own) =>
        defence.map((other) => wire.core.matchup(wire.number("Type", own), wire.number("Type", other), generation)),
      );
      return factors.reduce((product, factor) => product * factor, 1);
    },

    async learnset(given) {
      const { species } = is.parse(is.record({ species: is.entryOf(dex.species) }), { species: given });
      return structuredClone(unpackLearnset(await loadPackedLearnsets(generation), data, species));
    },

    ...attackCalls(context),
    ...pokemonDuelCalls(context),
  };
}

async function openAs(name: PokemonRules["name"], generation: number, custom: unknown): Promise<PokemonRules> {
  const [core, data] = await Promise.all([loadCore(), loadDexData(generation)]);
  if (!encoders.has(core)) encoders.set(core, new Encoder(new Wire(core)));
  return rulesOf(name, encoders.get(core) as Encoder, data, dexOf(generation, data), custom);
}

export async function openPokemon(options: PokemonOptions = {}): Promise<PokemonRules> {
  if ([1, 2, 3, 4].includes(options?.generation as number)) {
    throw new InputError("generation", refusals.unsupportedGeneration());
  }
  const { generation = 9, custom } = is.parse(is.sparse({ generation: is.whole(5, 9), custom: is.anything }), options);
  return openAs("pokemon", generation, custom);
}

export async function openOpenmon(options: OpenmonOptions = {}): Promise<PokemonRules> {
  return openAs("openmon", 9, is.parse(is.sparse({ custom: is.anything }), options).custom);
}
