import type { GoLeagueRecord } from "./move-types.js";
import type { GoSpeciesRecord } from "./types.js";

/** By the league's lists and types, whatever its CP. A Mega is judged by its own types. */
export const isAllowedIn = ({ allowsMegas, types, only, banned }: GoLeagueRecord, species: GoSpeciesRecord): boolean =>
  (allowsMegas || !species.isMega) &&
  (!types || species.types.some((type) => types.includes(type))) &&
  (!only || only.includes(species.slug)) &&
  !banned.includes(species.slug);
