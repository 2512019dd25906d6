import { formatRange } from "../../lib/format.js";
import { InputError } from "../../lib/input-error.js";
import { nameKey } from "../../lib/names.js";
import { quoted } from "../../lib/schema.js";
import type { TrainerFight, WorldDex, WorldPlace } from "../../lib/tuxemon/world/types.js";
import { section } from "../terminal.js";

/** The places in story order, with the fights of each. */
export function foesByPlace(
  dex: WorldDex,
  search = "",
  /** If given, only these fights are listed. */
  only?: readonly TrainerFight[],
): (Omit<WorldPlace, "trainers"> & { trainers: TrainerFight[] })[] {
  const matches = (...names: string[]): boolean => names.some((name) => nameKey(name).includes(nameKey(search)));
  const places = dex.places.all.flatMap((place) => {
    const listed = place.trainers.flatMap((slug) => dex.trainers.find(slug) ?? []);
    const slugs = new Set(listed.flatMap((fight) => (fight.variants ?? [fight]).map(({ slug }) => slug)));
    const fights = [...slugs]
      .flatMap((slug) => dex.trainers.find(slug) ?? [])
      .filter((fight) => only?.includes(fight) ?? true);
    if (only && fights.length === 0) return [];
    if (matches(place.name, place.slug)) return { ...place, trainers: fights };
    const trainers = fights.filter(({ name, slug }) => matches(name, slug));
    return trainers.length > 0 ? { ...place, trainers, encounters: [] } : [];
  });
  if (only?.length === 0) throw new InputError("--save", "has no fight ahead of it that we know");
  if (places.length === 0)
    throw new InputError("--list", `finds no place or trainer with ${quoted(search)} in its name`);
  return places;
}

function wildLines(dex: WorldDex, encounters: WorldPlace["encounters"]): string[] {
  const kinds = [...new Set(encounters.map(({ species }) => species))].map((species) => {
    const levels = encounters.flatMap((row) => (row.species === species ? [row.minLevel, row.maxLevel] : []));
    return `${dex.species.nameOf(species)} ${formatRange(Math.min(...levels), Math.max(...levels))}`;
  });
  return kinds.length > 0 ? [`Wild: ${kinds.join(", ")}`] : [];
}

export function foeLines(dex: WorldDex, places: ReturnType<typeof foesByPlace>): string[] {
  function fightLine({ name, slug, party, format }: TrainerFight): string {
    const members = party.map(({ species, level }) => `${dex.species.nameOf(species)} ${level}`).join(", ");
    return `${name} (${slug}): ${members}${format === "double" ? "; a double battle, which is not modelled" : ""}`;
  }
  return places
    .flatMap(({ name, trainers, encounters }) =>
      section(name, [...trainers.map(fightLine), ...wildLines(dex, encounters)]),
    )
    .slice(1);
}
