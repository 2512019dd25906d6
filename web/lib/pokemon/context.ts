import type { Core } from "./core.js";
import type { Edition } from "./encoder.js";
import type { Schemas } from "./input.js";
import type { PokemonDex } from "./types.js";

/** What the calls of one loaded rule set share. */
export interface Context<Module extends Core = Core> {
  core: Module;
  edition: Edition;
  dex: PokemonDex;
  schemas: Schemas;
}
