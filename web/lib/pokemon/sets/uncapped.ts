import type { PokemonStats } from "../records.js";
import type { LightPokemonRules, PokemonMonster } from "../types.js";
import { evCaps, stats } from "../vocabulary.js";

/** Hackmons formats lift the limit of EVs in all. */

type Evs = Partial<PokemonStats>;

/** Three full stats are no slip. The first two generations allow them anyway. */
export const isUncapped = (evs: Evs, { dex }: LightPokemonRules): boolean =>
  dex.generation > 2 && stats.filter((stat) => evs[stat] === evCaps.perStat).length >= 3;

/** Each stat depends on its own EVs alone, so it is asked for with only those. */
export const uncappedStats = (monster: PokemonMonster, evs: Evs, rules: LightPokemonRules): Evs =>
  Object.fromEntries(stats.map((stat) => [stat, rules.stats({ ...monster, evs: { [stat]: evs[stat] ?? 0 } })[stat]]));
