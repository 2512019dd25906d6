import packed from "virtual:tuxemon-evolutions";
import { type Columns, fromPlainColumns } from "../../columns.js";
import type { Named } from "../../names.js";
import type { Dataset } from "../dataset.js";
import type { EvolutionCondition, EvolutionRecord } from "./records.js";

/** The evolutions are fetched apart from the rest of the world, which a species' card does without. */

export function memberOf(table: readonly Named[]): (slug: string) => boolean {
  const slugs = new Set(table.map(({ slug }) => slug));
  return (slug) => slugs.has(slug);
}

/** A dataset's own, or else the base game's, without the ways that name something that it lacks. */
export function evolutionTable(data: Dataset): EvolutionRecord[] {
  const { evolutions: own = fromPlainColumns(packed as Columns) as EvolutionRecord[], worldChanges } = data;
  const changed = new Set(worldChanges?.covers.species);
  const evolutions = [...own.filter(({ species }) => !changed.has(species)), ...(worldChanges?.evolutions ?? [])];
  const isSpecies = memberOf(data.species);
  const isTechnique = memberOf(data.techniques);
  const isType = memberOf(data.types);
  const isTaste = memberOf(data.tastes);

  // The items that evolve a monster are in no table.
  function canBeMet(condition: EvolutionCondition): boolean {
    if (condition.kind === "party") return Object.keys(condition.species).every(isSpecies);
    if (condition.kind === "tech") return isTechnique(condition.technique);
    if (condition.kind === "element") return isType(condition.type);
    if (condition.kind === "taste") return [condition.warm, condition.cold].every((slug) => !slug || isTaste(slug));
    return true;
  }

  return evolutions.filter(
    ({ species, into, conditions = [] }) => isSpecies(species) && isSpecies(into) && conditions.every(canBeMet),
  );
}
