import { groupedBy } from "../../../grouped.js";
import type { PlaceRecord } from "../../world/records.js";
import { baseWorld } from "../../world/tables.js";
import type { Contents } from "../contents.js";
import { modFindings } from "../remarks.js";
import type { Mod, ModWorld } from "../types.js";
import { knownSlugs, type WorldContext } from "./context.js";
import { encountersOf, encounterTables } from "./encounters.js";
import { evolutionsOf } from "./evolutions.js";
import { scenesOf } from "./places.js";
import { trainersOf } from "./trainers.js";
import { variablesOf } from "./variables.js";

/** Each campaign together: the base game's places in their order, then the others. */
function inStoryOrder(places: PlaceRecord[], base: PlaceRecord[]): PlaceRecord[] {
  const turns = new Map(base.map(({ slug }, turn) => [slug, turn]));
  const turnOf = ({ slug }: PlaceRecord): number => turns.get(slug) ?? base.length;
  const sorted = [...new Map(places.map((place) => [place.slug, place])).values()].sort(
    (a, b) => turnOf(a) - turnOf(b),
  );
  return [...groupedBy(sorted, ({ campaign }) => campaign).values()].flat();
}

/** A mod's trainers, places, encounters and evolutions, checked against the dataset that it makes. */
export function worldOfMod(
  { mode, tables: { species } }: Mod,
  { mappings, maps, scripts, tablesOf2025 }: Contents,
  shared: Omit<WorldContext, "base" | "known">,
): ModWorld | undefined {
  const context = { ...shared, base: baseWorld(), known: knownSlugs(shared.data) };
  const isWhole = mode === "replace" && maps.size > 0;
  const scenes = scenesOf(maps, scripts, context);
  const trainers = trainersOf(scenes, { ...context, variables: variablesOf(scenes), npcs: mappings.npcs });
  const tables = encounterTables(mappings.encounters, context);
  for (const table of tablesOf2025)
    if (tables.has(table)) context.notes.add(modFindings.topLevelOf2025(), `encounter ${table}`);
  const wild = encountersOf(tables, scenes, !isWhole, context);

  const inUse = new Set(shared.data.species.map(({ slug }) => slug));
  const own = species.filter(({ slug }) => inUse.has(slug));
  const evolutions = evolutionsOf(new Map(own.map(({ slug }) => [slug, mappings.species.get(slug) ?? []])), context);
  // A record that stands alone and lists no evolutions has none.
  for (const { slug, evolvesInto } of own) if (!evolvesInto) evolutions.set(slug, []);
  if (scenes.length + tables.size + evolutions.size === 0) return undefined;

  const inhabited = new Set([
    ...trainers.map(({ place }) => place),
    ...wild.encounters.flatMap(({ places }) => places),
  ]);
  const places = inStoryOrder(
    [...scenes.map(({ place }) => place), ...wild.places].filter(({ slug }) => inhabited.has(slug)),
    context.base.places,
  );
  const fightsIn = groupedBy(trainers, ({ place }) => place);
  return {
    isWhole,
    trainers: places.flatMap(({ slug }) => fightsIn.get(slug) ?? []),
    places,
    encounters: wild.encounters,
    evolutions: [...evolutions].sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([, ways]) => ways),
    covers: {
      places: [...scenes.map(({ place }) => place), ...wild.places].map(({ slug }) => slug),
      tables: [...tables.keys()],
      species: [...evolutions.keys()],
    },
  };
}
