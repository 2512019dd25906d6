import { InputError } from "../input-error.js";
import { problems } from "../problems.js";
import type { PokemonRules } from "./types.js";

export function checkRules(rules: PokemonRules): void {
  if (rules?.name !== "pokemon" && rules?.name !== "openmon") {
    throw new InputError("rules", problems.wrongRules({ needed: ["pokemon", "openmon"] }));
  }
}
