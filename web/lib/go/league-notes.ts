import { unwrap } from "../core.js";
import { phrasebook, type Remark } from "../remarks.js";
import type { Context, Monster } from "./input.js";
import { isAllowedIn } from "./leagues.js";
import type { GoLeagueRecord } from "./move-types.js";
import type { GoSpeciesRecord } from "./types.js";
import { levels } from "./vocabulary.js";

/** What the IV finder, ranks and breakpoints note. */

export const leagueRemarks = phrasebook({
  fitsByRounding: ({ count, all }: { count: number; all: number }) =>
    `${all === 1 ? "This fit is" : count === 1 ? "One fit is" : `${count} fits are`} only within the game’s rounding:` +
    " the formula is 1 off the reading, by a hair.",
  borderlineCp: ({ cp }: { cp: number }) => `Its CP is so near a whole number that the game could show ${cp}.`,
  borderlineCap: ({ name, level, cpCap }: { name: string; level: number; cpCap: number }) =>
    `At level ${level}, ${name} is so near ${cpCap + 1} CP that the game’s own rounding decides whether it may enter.`,
  notInLeague: ({ name, league }: { name: string; league: string }) => `The ${league} does not allow ${name}.`,
  newCatchesOnly: ({ league }: { league: string }) => `The ${league} allows only what was caught during the season.`,
  severalFit: ({ count }: { count: number }) =>
    `${count.toLocaleString("en")} spreads fit, so ranks and costs are ranges. Its appraisal’s bars narrow them.`,
  megaUnderCap: () => "A Mega is ranked by its own CP; how the game fits one under a cap is unconfirmed.",
  takenAtCap: ({ name, cpCap, level }: { name: string; cpCap: number; level: number }) =>
    `${name} is over ${cpCap} CP, so it is taken at level ${level}.`,
  firstFormOnly: ({ name }: { name: string }) =>
    `${name} changes in battle. These figures are by the formula, for the form that is named.`,
  notAnEvolution: ({ name }: { name: string }) => `must be something that ${name} evolves into`,
  eitherSeenOrKnown: () => "cannot be given with seen, from which it is worked out",
  bossInTrainerBattle: () => "is for raids, not trainer battles",
});

export const entryNotes = (league: GoLeagueRecord | undefined, species: GoSpeciesRecord): (Remark | false)[] =>
  league
    ? [
        !isAllowedIn(league, species) && leagueRemarks.notInLeague({ name: species.name, league: league.name }),
        league.needsNewCatch && leagueRemarks.newCatchesOnly({ league: league.name }),
        league.allowsMegas && species.isMega && leagueRemarks.megaUnderCap(),
      ]
    : [];

type Individual = Pick<Monster, "species" | "ivs" | "level">;

const shownCp = ({ core }: Context, { species, ivs, level }: Individual) =>
  unwrap(core.shownCp({ base: species.baseStats, ivs, level }));

export function cpNote(context: Context, monster: Individual, cp: number): Remark | false {
  const { least, most } = shownCp(context, monster);
  return least !== most && leagueRemarks.borderlineCp({ cp: cp === least ? most : least });
}

/** For its best level under the caps: that or the next may fall on the other side of the cap in the game. */
export function capNote(context: Context, best: Individual, caps: { cpCap: number; levelCap: number }): Remark | false {
  const { cpCap, levelCap } = caps;
  const level = [best.level, Math.min(best.level + 0.5, levelCap, levels.table)].find((each) => {
    const { least, most } = shownCp(context, { ...best, level: each });
    return least <= cpCap && most > cpCap;
  });
  return level !== undefined && leagueRemarks.borderlineCap({ name: best.species.name, level, cpCap });
}
