import type { PokemonStats } from "../records.js";

/** Showdown leaves out the IVs line of a set whose IVs are the usual ones for its Hidden Power: 30 in these stats. */
const statsAtThirty: Record<string, string> = {
  bug: "atk def spd",
  dragon: "atk",
  electric: "spa",
  fighting: "def spa spd spe",
  fire: "atk spa spe",
  flying: "hp atk def spa spd",
  ghost: "def spd",
  grass: "atk spa",
  ground: "spa spd",
  ice: "atk def",
  poison: "def spa spd",
  psychic: "atk spe",
  rock: "def spd spe",
  steel: "spd",
  water: "atk def spa",
};

/** The IVs that these moves imply, by name or slug, if any. */
export function impliedIvs(moves: readonly string[]): Partial<PokemonStats> | undefined {
  const type = moves.map((move) => move.toLowerCase().match(/^hidden.power.(\w+)$/)?.[1]).find(Boolean);
  const lowered = Object.entries(statsAtThirty).find(([each]) => each === type)?.[1];
  return lowered ? Object.fromEntries(lowered.split(" ").map((stat) => [stat, 30])) : undefined;
}
