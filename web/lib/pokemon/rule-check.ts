import { InputError } from "../input-error.js";
import type { PokemonRules } from "./types.js";

export function checkRules(rules: PokemonRules): void {
  if (rules?.name !== "pokemon" && rules?.name !== "openmon") {
    throw new InputError("rules", "must be the loaded rule set pokemon or openmon");
  }
}
