import packed from "virtual:tuxemon-world";
import { type Columns, fromPlainColumns } from "../../columns.js";
import type { Dataset } from "../dataset.js";
import { evolutionTable, memberOf } from "./evolutions.js";
import type { TrainerRecord, WorldTables } from "./records.js";

const base = <Name extends keyof WorldTables>(name: Name): WorldTables[Name][number][] =>
  fromPlainColumns((packed as Record<Name, Columns>)[name]);

/** A dataset's own tables, or else the base game's, without the records that name something that it lacks. */
export function worldTables(data: Dataset): WorldTables {
  const { trainers = base("trainers"), places = base("places"), encounters = base("encounters") } = data;
  const isSpecies = memberOf(data.species);
  const isTechnique = memberOf(data.techniques);
  const isItem = memberOf(data.items);

  const canBeFought = ({ party, bag = [] }: TrainerRecord): boolean =>
    party.every(({ species, extraMoves = [] }) => isSpecies(species) && extraMoves.every(isTechnique)) &&
    bag.every(({ item }) => isItem(item));

  return {
    trainers: trainers.filter(canBeFought),
    places,
    encounters: encounters.filter(({ species }) => isSpecies(species)),
    evolutions: evolutionTable(data),
  };
}
