import type { Edition, Encoder } from "./encoder.js";
import type { Schemas } from "./input.js";
import type { PokemonDex } from "./types.js";
import type { Wire } from "./wire.js";

/** What the calls of one loaded rule set share. */
export interface Context {
  wire: Wire;
  encoder: Encoder;
  edition: Edition;
  dex: PokemonDex;
  schemas: Schemas;
}
