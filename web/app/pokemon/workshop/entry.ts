import type { PokemonCustomData, PokemonRules } from "../../../lib/pokemon/types.js";
import type { Page } from "../../session/page.js";

/** All of the workshop that the first load pays for. */

export const storagePrefix = "tuxcalc.workshop.";

/** Set once the workshop's code is here, as it may then hold designs that the device refused to store. */
export const workshopCode = { isLoaded: false };

/** The rules with the user's designs, and what the page must say about those. */
export interface WithDesigns extends Pick<Page, "notice" | "Banner"> {
  rules: PokemonRules;
  custom?: PokemonCustomData;
}

/** The entries are their own marker: a separate one could be refused by a full device, and hide them. */
function hasDesigns(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(storagePrefix));
  } catch {
    return false;
  }
}

export async function withDesigns(rules: PokemonRules): Promise<WithDesigns> {
  if (!workshopCode.isLoaded && !hasDesigns()) return { rules };
  return (await import("./active-designs.js")).applyDesigns(rules);
}
