import packed from "virtual:tuxemon-world";
import { type Columns, fromPlainColumns } from "../../columns.js";
import type { Named } from "../../names.js";
import type { Dataset } from "../dataset.js";
import type { EvolutionCondition, TrainerRecord, WorldTables } from "./records.js";

const base = <Name extends keyof WorldTables>(name: Name): WorldTables[Name][number][] =>
  fromPlainColumns((packed as Record<Name, Columns>)[name]);

function memberOf(table: readonly Named[]): (slug: string) => boolean {
  const slugs = new Set(table.map(({ slug }) => slug));
  return (slug) => slugs.has(slug);
}

/** A dataset's own tables, or else the base game's, without the records that name something that it lacks. */
export function worldTables(data: Dataset): WorldTables {
  const {
    trainers = base("trainers"),
    places = base("places"),
    encounters = base("encounters"),
    evolutions = base("evolutions"),
  } = data;
  const isSpecies = memberOf(data.species);
  const isTechnique = memberOf(data.techniques);
  const isItem = memberOf(data.items);
  const isType = memberOf(data.types);
  const isTaste = memberOf(data.tastes);

  const canBeFought = ({ party, bag = [] }: TrainerRecord): boolean =>
    party.every(({ species, extraMoves = [] }) => isSpecies(species) && extraMoves.every(isTechnique)) &&
    bag.every(({ item }) => isItem(item));

  // The items that evolve a monster are in no table.
  function canBeMet(condition: EvolutionCondition): boolean {
    if (condition.kind === "party") return Object.keys(condition.species).every(isSpecies);
    if (condition.kind === "tech") return isTechnique(condition.technique);
    if (condition.kind === "element") return isType(condition.type);
    if (condition.kind === "taste") return [condition.warm, condition.cold].every((slug) => !slug || isTaste(slug));
    return true;
  }

  return {
    trainers: trainers.filter(canBeFought),
    places,
    encounters: encounters.filter(({ species }) => isSpecies(species)),
    evolutions: evolutions.filter(
      ({ species, into, conditions = [] }) => isSpecies(species) && isSpecies(into) && conditions.every(canBeMet),
    ),
  };
}
