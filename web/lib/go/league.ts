import type { Entrant } from "#core/go-light";
import { unwrap } from "../core.js";
import { noted } from "../remarks.js";
import * as is from "../schema.js";
import { type Context, ivsSchema, levelUpTo } from "./input.js";
import { goRemarks, levelNote, speciesNotes } from "./notes.js";
import type { GoEntrant, GoRank, GoTriple, LightGoRules } from "./types.js";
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

export const leagueKeys: { ivs: is.Schema<GoTriple>; cpCap: is.Schema<number>; levelCap: is.Schema<number> } = {
  ivs: ivsSchema,
  cpCap: is.orElse(is.whole(10, maxCp), 1500),
  levelCap: is.orElse(levelUpTo(levels.table), levels.poweredUp),
};

export function rankCall(context: Context): LightGoRules["rank"] {
  const schema = is.record({
    species: context.species,
    ...leagueKeys,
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
      ...noted(
        !own && goRemarks.overCap({ name: species.name, cpCap: league.cpCap, level: 1 }),
        ...speciesNotes(species),
        levelNote(league.levelCap),
      ),
    };
  };
}
