import type { GoRaidTier } from "./raid-types.js";
import type { GoDex, GoSpeciesRecord } from "./types.js";

/** The game's data names no bosses, so this goes by its kind: one star for the first of a line that evolves. */
export function usualTier(dex: GoDex, { slug, isMega, isLegendary, evolutions }: GoSpeciesRecord): GoRaidTier {
  if (isMega) return isLegendary ? "legendary-mega" : "mega";
  if (isLegendary) return "five-star";
  const isEvolved = dex.species.all.some((other) => other.evolutions.includes(slug));
  return evolutions.length > 0 && !isEvolved ? "one-star" : "three-star";
}
