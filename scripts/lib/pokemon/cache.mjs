import { cached, filesIn } from "../cache.mjs";
import { generate } from "./dex.mjs";

export const pokemonData = (generation) =>
  cached(
    `pokemon/${generation}`,
    [...filesIn("scripts/lib/pokemon"), "web/lib/pokemon/packed-dex.ts", "web/lib/number-lists.ts"],
    () => generate(generation),
  );
