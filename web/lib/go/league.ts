import type { Entrant } from "#core/go-light";
import { unwrap } from "../core.js";
import { noted } from "../remarks.js";
import * as is from "../schema.js";
import { type Context, ivsSchema, levelUpTo } from "./input.js";
import { capNote, entryNotes } from "./league-notes.js";
import type { GoLeagueRecord } from "./move-types.js";
import { goRemarks, levelNote, speciesNotes } from "./notes.js";
import type { GoEntrant, GoRank, GoTriple, LightGoRules } from "./types.js";
import { levels, maxCp, maxIv } from "./vocabulary.js";

export const flattened = ({ rank, level, stats, ...rest }: Entrant): GoEntrant => ({ rank, level, ...stats, ...rest });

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

export interface Caps {
  cpCap: number;
  levelCap: number;
}

/** A CP cap that is given stands in place of the league's. The lower of the two level caps holds. */
export const capsOf = (
  { league, cpCap, levelCap }: { league?: GoLeagueRecord; cpCap?: number; levelCap: number },
  usualCap = 1500,
): Caps => ({
  cpCap: cpCap ?? league?.cpCap ?? usualCap,
  levelCap: Math.min(levelCap, league?.levelCap ?? levelCap),
});

interface LeagueKeys {
  ivs: is.Schema<GoTriple>;
  league: is.Schema<GoLeagueRecord | undefined>;
  cpCap: is.Schema<number | undefined>;
  levelCap: is.Schema<number>;
}

export const leagueKeys = ({ dex }: Context): LeagueKeys => ({
  ivs: ivsSchema,
  league: is.optional(is.entryOf(dex.leagues)),
  cpCap: is.optional(is.whole(10, maxCp)),
  levelCap: is.orElse(levelUpTo(levels.table), levels.poweredUp),
});

export function rankCall(context: Context): LightGoRules["rank"] {
  const schema = is.record({
    species: context.species,
    ...leagueKeys(context),
    ivFloor: is.orElse(is.whole(0, maxIv), 0),
    top: is.orElse(is.whole(0, 4096), 10),
  });
  return (input): GoRank => {
    const given = is.parse(schema, input);
    const { species, ivs, top, ivFloor } = given;
    const league = { ...capsOf(given), ivFloor };
    const { own, best, count } = unwrap(context.core.rank(species.baseStats, ivs, league, top));
    return {
      ...(own ? flattened(own) : { ...overTheCap, ivs }),
      count,
      best: best.map(flattened),
      ...league,
      ...noted(
        ...entryNotes(given.league, species),
        own
          ? capNote(context, { ...own, species }, league)
          : goRemarks.overCap({ name: species.name, cpCap: league.cpCap, level: 1 }),
        ...speciesNotes(species),
        levelNote(league.levelCap),
      ),
    };
  };
}
