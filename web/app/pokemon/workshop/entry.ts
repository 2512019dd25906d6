import type { LightPokemonRules } from "../../../lib/pokemon/types.js";
import { storagePrefix, type WithDesigns, workshopCode } from "./presence.js";

/** All of the workshop that the first load pays for. */

/** The entries are their own marker: a separate one could be refused by a full device, and hide them. */
function hasDesigns(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(storagePrefix));
  } catch {
    return false;
  }
}

/** Whether `rules` have the designs as they are now. */
export const hasCurrentDesigns = (rules: LightPokemonRules): boolean =>
  workshopCode.isCurrent?.(rules) ?? !hasDesigns();

export async function withDesigns(rules: LightPokemonRules): Promise<WithDesigns> {
  if (!workshopCode.isCurrent && !hasDesigns()) return { rules };
  return (await import("./active-designs.js")).applyDesigns(rules);
}
