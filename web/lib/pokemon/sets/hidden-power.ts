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

/** In generation 2 the type's place here is the last two bits of the Attack DV, and then those of the Defense DV. */
const typesByDvs = "fighting flying poison ground rock bug ghost steel fire water grass electric psychic ice dragon";

function dvsFor(type: string): Partial<PokemonStats> | undefined {
  const place = typesByDvs.split(" ").indexOf(type);
  const ivOf = (bits: number): number => 2 * (12 + bits) + 1;
  return place < 0 ? undefined : { atk: ivOf(Math.floor(place / 4)), def: ivOf(place % 4) };
}

/** The IVs that these moves imply, by name or slug, if any. */
export function impliedIvs(moves: readonly string[], generation: number): Partial<PokemonStats> | undefined {
  const type = moves.map((move) => move.toLowerCase().match(/^hidden.power.(\w+)$/)?.[1]).find(Boolean);
  if (generation === 2) return dvsFor(type ?? "");
  const lowered = Object.entries(statsAtThirty).find(([each]) => each === type)?.[1];
  return lowered ? Object.fromEntries(lowered.split(" ").map((stat) => [stat, 30])) : undefined;
}
