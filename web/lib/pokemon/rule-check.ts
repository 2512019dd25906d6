import { InputError } from "../input-error.js";
import { problems } from "../problems.js";
import type { LightPokemonRules } from "./types.js";

export function checkRules(rules: LightPokemonRules): void {
  if (rules?.name !== "pokemon" && rules?.name !== "openmon") {
    throw new InputError("rules", problems.wrongRules({ needed: ["pokemon", "openmon"] }));
  }
}
