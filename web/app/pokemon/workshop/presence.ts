import type { LightPokemonRules, PokemonCustomData } from "../../../lib/pokemon/types.js";
import type { Page } from "../../session/page.js";

/** What the first load and the workshop's own code both know. */

export const storagePrefix = "tuxcalc.workshop.";

/**
 * Set once the workshop's code is here, as it may then hold designs that the device refused to store.
 * It tells whether `rules` have the designs as they are now.
 */
export const workshopCode: { isCurrent?(rules: LightPokemonRules): boolean } = {};

/** The rules with the user's designs, and what the page must say about those. */
export interface WithDesigns extends Pick<Page, "notice" | "Banner" | "ownFigures"> {
  rules: LightPokemonRules;
  custom?: PokemonCustomData;
}
