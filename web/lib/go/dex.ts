import { Catalogue, titleCase } from "../names.js";
import { keepLearnsets } from "./learnsets.js";
import { bySlug, MoveCatalogue, unpackMoves } from "./move-dex.js";
import { fromSteps, type PackedDex, type Steps } from "./packed-dex.js";
import { unpackSpecies } from "./species-dex.js";
import type { GoDex } from "./types.js";
import { types } from "./vocabulary.js";

export function openDex(packed: PackedDex): GoDex {
  const species = unpackSpecies(packed.species);
  const slugs = species.all.map(({ slug }) => slug);
  const slugsAt = (steps: Steps): string[] => fromSteps(steps).map((place) => slugs[place] as string);
  const leagues = packed.leagues.map(({ only, banned, ...league }) => ({
    ...league,
    ...(only && { only: slugsAt(only) }),
    banned: slugsAt(banned),
  }));
  const moves = unpackMoves(packed.moves);
  const typeNames = types.map((slug) => ({ slug, name: titleCase(slug) }));
  const dex = {
    date: packed.date,
    species,
    moves: new MoveCatalogue("move", moves.flat().sort(bySlug)),
    leagues: new Catalogue("league", leagues),
    types: new Catalogue("type", typeNames),
  };
  keepLearnsets(dex, packed.learnsets, slugs, moves);
  return dex;
}
