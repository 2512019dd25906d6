import { Catalogue, type Named, nameKey } from "../names.js";
import { problems } from "../problems.js";
import type { Remark } from "../remarks.js";
import * as is from "../schema.js";
import { ownMoveSchema, ownSpeciesSchema, ppSchema } from "./definitions.js";
import type { DexData } from "./packed-dex.js";
import { gigantamaxModel, notePowerings } from "./power-ups.js";
import { refusals } from "./problems.js";
import type { PokemonMoveRecord, PokemonSpeciesRecord } from "./records.js";
import type { PokemonDex } from "./types.js";
import { type Generation, generationName, isIn, types } from "./vocabulary.js";

export const mostCustom = 2000;

export function dexOf(loadedAs: Generation, data: DexData): PokemonDex {
  const generation = loadedAs === "champions" ? 9 : loadedAs;

  function catalogue<Entry extends Named>(
    noun: string,
    all: Entry[],
    lacking: string[],
    aliases?: DexData["aliases"],
  ): Catalogue<Entry> {
    const options = { hasForms: aliases !== undefined };
    let others: Catalogue<Named> | undefined;
    function whyAbsent(typed: string): Remark | undefined {
      others ??= new Catalogue(
        noun,
        lacking.map((name) => ({ slug: name, name })),
        [],
        options,
      );
      const name = others.find(typed)?.name;
      return name === undefined ? undefined : refusals.notInGeneration({ name, generation: loadedAs });
    }
    return new Catalogue(`${noun} of ${generationName(loadedAs)}`, all, aliases, { ...options, whyAbsent });
  }

  const { absent, powerUps } = data;
  if (powerUps) notePowerings(powerUps, data.moves);
  const species = catalogue("species", data.species, absent.species, data.aliases);
  return {
    generation,
    loadedAs,
    maxPpOf: (pp) => data.maxPpOf(is.parse(is.record({ pp: ppSchema }), { pp }).pp),
    gigantamaxMoveOf: (name) => gigantamaxModel(powerUps, species.find(name)?.name)?.move.name,
    species,
    moves: catalogue("move", data.moves, absent.moves),
    abilities: catalogue("ability", data.abilities, absent.abilities),
    items: catalogue("item", data.items, absent.items),
    types: new Catalogue(
      "type",
      types.all.filter((type) => isIn(generation, type)),
    ),
  };
}

/** A known move. A Z-Move or a Max Move gets its own message, in place of the nearest names. */
export function knownMove({ moves }: PokemonDex, { refusedMoves }: DexData): is.Schema<PokemonMoveRecord> {
  const isRefused = (name: unknown): boolean =>
    typeof name === "string" && !moves.find(name) && refusedMoves.some((each) => nameKey(each) === nameKey(name));
  const usable = is.unless(is.anything, (name) => (isRefused(name) ? refusals.poweredMove() : undefined));
  return is.chained(usable, is.entryOf(moves));
}

export const ownSpecies = (dex: PokemonDex): is.Schema<PokemonSpeciesRecord> =>
  ownSpeciesSchema(dex.generation, {
    species: is.entryOf(dex.species),
    move: is.entryOf(dex.moves),
    ability: is.entryOf(dex.abilities),
  });

/** Parses one list of custom data, in which each record has a name of its own. */
function parseNamed<Entry extends Named>(key: string, given: unknown, schema: is.Schema<Entry>): Entry[] {
  const seen = new Set<string>();
  const named = is.unless(is.anything, (entry) => {
    if (!is.isRecord(entry)) return problems.wrongKind({ kind: "object" });
    if (typeof entry.name !== "string") return ["name", problems.required()];
    if (seen.has(nameKey(entry.name))) return ["name", refusals.repeatedName({ name: entry.name })];
    seen.add(nameKey(entry.name));
    return nameKey(entry.name) === "custom" ? ["name", refusals.reservedName()] : undefined;
  });
  const lists = is.record({ [key]: is.orElse(is.list(is.chained(named, schema), mostCustom), []) });
  return is.parse(is.record({ custom: lists }), { custom: { [key]: given } }).custom[key] as Entry[];
}

function extended<Entry extends Named>(
  base: Catalogue<Entry>,
  own: Entry[],
  aliases?: DexData["aliases"],
): Catalogue<Entry> {
  if (own.length === 0) return base;
  const replaced = new Set(own.map(({ name }) => nameKey(name)));
  return new Catalogue(
    base.noun,
    [...own, ...base.all.filter(({ name }) => !replaced.has(nameKey(name)))],
    aliases,
    base.options,
  );
}

/** The dex with the user's own moves and species, each of which starts from the plain dex. */
export function withCustomData(dex: PokemonDex, data: DexData, custom: unknown): PokemonDex {
  const outline = is.orElse(is.record({ moves: is.optional(is.anything), species: is.optional(is.anything) }), {});
  const given = is.parse(is.record({ custom: outline }), { custom }).custom;
  const moves = extended(dex.moves, parseNamed("moves", given.moves, ownMoveSchema(dex, knownMove(dex, data))));
  const species = extended(
    dex.species,
    parseNamed("species", given.species, ownSpecies({ ...dex, moves })),
    data.aliases,
  );
  return { ...dex, moves, species };
}
