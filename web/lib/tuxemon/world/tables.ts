import packed from "virtual:tuxemon-world";
import { type Columns, fromPlainColumns } from "../../columns.js";
import type { Dataset } from "../dataset.js";
import { evolutionTable, memberOf } from "./evolutions.js";
import type { TrainerRecord, WorldChanges, WorldTables } from "./records.js";

const base = <Name extends keyof WorldTables>(name: Name): WorldTables[Name][number][] =>
  fromPlainColumns((packed as Record<Name, Columns>)[name]);

type Land = Omit<WorldTables, "evolutions">;

function ownTables(data: Partial<Land>): Land {
  const { trainers = base("trainers"), places = base("places"), encounters = base("encounters") } = data;
  return { trainers, places, encounters };
}

export const baseWorld = (): Land => ownTables({});

function changed(world: Land, { covers, ...added }: WorldChanges): Land {
  const [coveredPlaces, tables] = [new Set(covers.places), new Set(covers.tables)];
  const isKept = (place: string): boolean => !coveredPlaces.has(place);
  // A place that both have keeps its turn in the story.
  const places = [...new Map([...world.places, ...added.places].map((place) => [place.slug, place])).values()];
  const turns = new Map(places.map(({ slug }, turn) => [slug, turn]));
  const turnOf = ({ place }: TrainerRecord): number => turns.get(place) ?? places.length;
  const encounters = world.encounters
    .map((row) => ({ ...row, places: row.places.filter(isKept) }))
    .filter(({ table = "", places }) => !tables.has(table) && places.length > 0);
  const trainers = [...world.trainers.filter(({ place }) => isKept(place)), ...added.trainers];
  return {
    trainers: added.trainers.length > 0 ? trainers.sort((a, b) => turnOf(a) - turnOf(b)) : trainers,
    places,
    encounters: [...encounters, ...added.encounters],
  };
}

/** A dataset's own tables, or else the base game's, without the records that name something that it lacks. */
export function worldTables(data: Dataset): WorldTables {
  const own = ownTables(data);
  const { trainers, places, encounters } = data.worldChanges ? changed(own, data.worldChanges) : own;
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
