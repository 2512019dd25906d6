import { groupedBy } from "../../grouped.js";
import { InputError } from "../../input-error.js";
import { Catalogue, titleCase } from "../../names.js";
import { deepFreeze } from "../../plain-data.js";
import { phrasebook } from "../../remarks.js";
import { isDataset } from "../data-option.js";
import type { Dex } from "../dex.js";
import { worldTables } from "./tables.js";
import type { PlaceRecord, TrainerFight, TrainerRecord, WorldDex, WorldPlace, WorldTables } from "./types.js";

type Alias = [alias: string, slug: string];

/** "Route 1 (Spyder)", where another campaign has a Route 1. */
function toldApart(places: PlaceRecord[]): PlaceRecord[] {
  const named = groupedBy(places, ({ name }) => name);
  return places.map((place) => {
    const isShared = named.get(place.name)?.length !== 1;
    return isShared ? { ...place, name: `${place.name} (${titleCase(place.campaign)})` } : place;
  });
}

function trainerCatalogue(records: TrainerRecord[], places: PlaceRecord[]): Catalogue<TrainerFight> {
  const placeOf = new Map(places.map((place) => [place.slug, place]));
  const fights = records.flatMap(({ unlisted: _, ...record }): TrainerFight[] => {
    const place = placeOf.get(record.place);
    if (!place) return [];
    const { slug, name, campaign, order, indoors } = place;
    const known = { ...(order !== undefined && { order }), ...(indoors !== undefined && { indoors }) };
    return [{ ...record, place: { slug, name }, campaign, ...known }];
  });
  const variantsOf = groupedBy(fights, ({ variant }) => variant?.fight ?? "");
  const entries = fights.map((fight) => {
    const key = fight.variant?.fight;
    return key ? { ...fight, variants: variantsOf.get(key) } : fight;
  });

  const unlisted = new Set(records.filter((record) => record.unlisted).map(({ slug }) => slug));
  // A mod may lack the lead of the variant that stood for the others.
  const isListed = ({ slug, variants }: TrainerFight): boolean => !unlisted.has(slug) || variants?.[0]?.slug === slug;
  const aliases = entries.flatMap(({ slug, npc, variant }): Alias[] => [
    [npc, slug],
    [variant?.fight ?? npc, slug],
  ]);
  const others = entries.filter((entry) => !isListed(entry));
  return new Catalogue("trainer", entries.filter(isListed), aliases, {}, others);
}

function placeCatalogue(
  { places, encounters }: WorldTables,
  shown: PlaceRecord[],
  fights: readonly TrainerFight[],
): Catalogue<WorldPlace> {
  const fightsIn = groupedBy(fights, ({ place }) => place.slug);
  const rows = encounters.flatMap(({ places: where, ...row }) => [...new Set(where)].map((slug) => ({ slug, row })));
  const rowsIn = groupedBy(rows, ({ slug }) => slug);
  const entries = shown.map((place) => ({
    ...place,
    trainers: (fightsIn.get(place.slug) ?? []).map(({ slug }) => slug),
    encounters: (rowsIn.get(place.slug) ?? []).map(({ row }) => ({ ...row })),
  }));
  const inhabited = entries.filter((place) => place.trainers.length + place.encounters.length > 0);
  const names = places.map(({ name, slug }): Alias => [name, slug]);
  const maps = places.map(({ slug, map = slug }): Alias => [map, slug]);
  return new Catalogue("place", inhabited, [...names, ...maps]);
}

function createWorld(dex: Dex): WorldDex {
  const tables = worldTables(dex.data);
  const shown = toldApart(tables.places);
  const trainers = trainerCatalogue(tables.trainers, shown);
  const places = placeCatalogue(tables, shown, trainers.all);
  return deepFreeze({ ...dex, trainers, places, evolutions: tables.evolutions });
}

const worlds = new WeakMap<object, WorldDex>();

/** The same dex with its world, which is made once. To import this file is to fetch the world's data. */
export function worldOf(dex: Dex): WorldDex {
  const world = worlds.get(dex) ?? createWorld(dex);
  worlds.set(dex, world).set(world, world);
  return world;
}

const worldProblems = phrasebook({ notTuxemonRules: () => "must be what load gives for a Tuxemon rule set" });

/** The API's `loadWorld`. */
export function worldOfRules(rules: { readonly dex: Dex }): WorldDex {
  if (!isDataset(rules?.dex?.data)) throw new InputError("rules", worldProblems.notTuxemonRules());
  return worldOf(rules.dex);
}
