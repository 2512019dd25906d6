import type { PokemonMonster } from "../../../lib/pokemon/types.js";
import type { PokemonLink } from "../../../link/pokemon/format.js";
import { type Changes, splitList } from "../../../link/scenario.js";

/** A name is found however it is spelled, so it can do without the marks that part a list. */
const bare = (name: string): string => name.replace(/[:~,]/g, "").replaceAll(" ", "-").toLowerCase();

/** A monster as one item of a link's list. */
export function packed(link: PokemonLink, monster: PokemonMonster, extras: Changes = {}): string {
  const { species, build, state } = link.fromApi(monster);
  const parts = Object.entries({ ...extras, ...build, ...state }).flatMap(([key, value]) => {
    const isUsual = value === undefined || (key === "level" && value === link.defaults["a.level"]);
    return isUsual ? [] : [key, ...splitList(value).map(bare)].join("~");
  });
  return [bare(species), ...parts].join(":");
}

export const listOf = (items: readonly string[]): string | undefined => items.join() || undefined;
