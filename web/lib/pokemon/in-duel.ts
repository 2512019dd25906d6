import { inBattle } from "./in-battle.js";
import type { Monster } from "./input.js";
import type { PokemonDex } from "./types.js";

const orbs = new Map([
  ["Groudon", "Red Orb"],
  ["Kyogre", "Blue Orb"],
]);

/** A duel starts as both enter, which is when an orb brings a Primal form and its ability. */
export function inDuel(dex: PokemonDex, monster: Monster): Monster {
  const { species, item } = monster;
  const reverts = item && !species.isCustom && orbs.get(species.name) === item.name;
  const primal = reverts && dex.species.find(`${species.name}-Primal`);
  return primal ? { ...monster, species: primal, ability: undefined } : inBattle(dex, monster);
}
