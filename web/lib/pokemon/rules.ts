import { buildingCalls } from "./building/calls.js";
import { loadCore, type WholeCore } from "./core.js";
import { pokemonDuelCalls } from "./duel.js";
import { type Build, openmonWith, pokemonWith } from "./light-rules.js";
import type { LightPokemonRules, OpenmonOptions, PokemonOptions, PokemonRules } from "./types.js";

/** All that a lazy `load` leaves out. */
const wholeBuild: Build<WholeCore, Omit<PokemonRules, keyof LightPokemonRules>> = {
  start: (era) => era?.start() ?? loadCore(),
  calls: (context) => ({ ...pokemonDuelCalls(context), ...buildingCalls(context) }),
};

export const openPokemon = (options?: PokemonOptions): Promise<PokemonRules> => pokemonWith(wholeBuild, options);
export const openOpenmon = (options?: OpenmonOptions): Promise<PokemonRules> => openmonWith(wholeBuild, options);
