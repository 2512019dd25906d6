import { nameKey } from "../../names.js";
import { mostOfAKind, usefulKinds } from "../game/fight/bag.js";
import type { Bag } from "../game/fight/types.js";
import type { TrainerFight, WorldDex } from "../world/types.js";
import type { ImportedSave, SaveProgress } from "./types.js";

/** What a save brings to a fight, and which fights lie ahead of it. */

/** The save's items that a fight has a use for. Balls are for the wild. */
export function bagForFight({ bag = [] }: ImportedSave, isWild: boolean): Bag {
  const useful = bag.filter(({ kind }) => (kind === "ball" ? isWild : usefulKinds.includes(kind)));
  return Object.fromEntries(useful.map(({ slug, count }) => [slug, Math.min(count, mostOfAKind)]));
}

/** A save names only the trainer, so each win counts for that trainer's earliest fight not yet won. */
function fightsWon(fights: readonly TrainerFight[], wins: readonly string[]): TrainerFight[] {
  const left = new Map<string, TrainerFight[]>();
  for (const fight of fights) left.set(nameKey(fight.npc), [...(left.get(nameKey(fight.npc)) ?? []), fight]);
  return wins.flatMap((npc) => left.get(nameKey(npc))?.shift() ?? []);
}

/** The variant of a fight that the save's story has chosen. */
export function variantIn(world: WorldDex, fight: TrainerFight, progress: SaveProgress | undefined): TrainerFight {
  const chosen = fight.variants?.find(
    ({ variant }) => variant?.dependsOn === "variable" && progress?.variables[variant.key] === variant.value,
  );
  return (chosen && world.trainers.find(chosen.slug)) ?? fight;
}

/**
 * The fights not yet won, in story order from the player's map on. A map that the data lacks, such as a shop, gives
 * way to the place of the latest win, or else to the start of the campaign that its name begins with.
 */
export function nextFights(world: WorldDex, { progress }: Pick<ImportedSave, "progress">): TrainerFight[] {
  const { map = "", wins = [] } = progress ?? {};
  const places = world.places.all;
  const won = fightsWon(world.trainers.all, wins);
  const here =
    places.find((place) => nameKey(place.map ?? place.slug) === nameKey(map)) ??
    places.find(({ slug }) => slug === won.at(-1)?.place.slug) ??
    places.find(({ campaign }) => map.toLowerCase().startsWith(`${campaign}_`));
  if (!here) return [];
  // A place outside the story's order says nothing of what lies behind.
  const ahead = places.slice(here.order === undefined ? 0 : places.indexOf(here));
  return [...new Set([here, ...ahead.filter(({ campaign }) => campaign === here.campaign)])]
    .flatMap(({ trainers }) => trainers.flatMap((slug) => world.trainers.find(slug) ?? []))
    .filter((fight) => !won.includes(fight))
    .map((fight) => variantIn(world, fight, progress));
}
