import type { Entrant } from "#core/go";
import { unwrap } from "../core.js";
import * as is from "../schema.js";
import { type Context, ivsSchema, levelUpTo } from "./input.js";
import { levelNotes, notesThatApply, speciesNotes } from "./notes.js";
import type { GoEntrant, GoRank, GoRules } from "./types.js";
import { levels, maxCp, maxIv } from "./vocabulary.js";

const flattened = ({ rank, level, stats, ...rest }: Entrant): GoEntrant => ({ rank, level, ...stats, ...rest });

const overTheCap = {
  rank: null,
  level: null,
  attack: null,
  defense: null,
  hp: null,
  cp: null,
  product: null,
  shareOfBest: null,
};

export function rankCall(context: Context): GoRules["rank"] {
  const schema = is.record({
    species: context.species,
    ivs: ivsSchema,
    cpCap: is.orElse(is.whole(10, maxCp), 1500),
    levelCap: is.orElse(levelUpTo(levels.table), levels.poweredUp),
    ivFloor: is.orElse(is.whole(0, maxIv), 0),
    top: is.orElse(is.whole(0, 4096), 10),
  });
  return (input): GoRank => {
    const { species, ivs, top, ...league } = is.parse(schema, input);
    const { own, best, count } = unwrap(context.core.rank(species.baseStats, ivs, league, top));
    return {
      ...(own ? flattened(own) : { ...overTheCap, ivs }),
      count,
      best: best.map(flattened),
      ...league,
      notes: notesThatApply(
        !own && `With these IVs, ${species.name} is over ${league.cpCap} CP even at level 1.`,
        ...speciesNotes(species),
        ...levelNotes(league.levelCap),
      ),
    };
  };
}
