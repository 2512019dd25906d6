import type { Context } from "./context.js";
import type { PokemonMoveRecord, PokemonSpeciesRecord } from "./records.js";

/** The moves of a monster that was given none: its latest by level. */
export function defaultMoves(
  { core, dex }: Context,
  species: PokemonSpeciesRecord,
  level: number,
): PokemonMoveRecord[] {
  const slugs = species.levelUp.map(([, slug]) => slug);
  const learnset = species.levelUp.map(([from, slug]) => ({ level: from, move: slugs.indexOf(slug) }));
  return core.latestMoves(learnset, level).flatMap((move) => dex.moves.find(slugs[move] as string) ?? []);
}
