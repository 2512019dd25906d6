import type { Fit, Reading } from "#core/go-light";
import { unwrap } from "../core.js";
import { lazyKeys } from "../lazy-keys.js";
import { noted, type Remark } from "../remarks.js";
import * as is from "../schema.js";
import { type Context, levelUpTo, offByDefault } from "./input.js";
import { leagueRemarks } from "./league-notes.js";
import { goRemarks, levelNote, speciesNotes } from "./notes.js";
import type { GoFit, GoFits, GoOrigin, GoSpeciesRecord, GoTriple, LightGoRules } from "./types.js";
import { levels, maxCp, maxIv, origins } from "./vocabulary.js";

/** More than there are levels and spreads. */
const allFits = 500_000;

export interface Seen {
  cp: number;
  hp?: number;
  stars?: number;
  ivs: Partial<GoTriple>;
  level?: number;
  origin: GoOrigin;
  asCaught: boolean;
}

const bar = is.optional(is.whole(0, maxIv));
const seenKeys = {
  cp: is.whole(10, maxCp),
  hp: is.optional(is.whole(10, 999)),
  stars: is.optional(is.whole(0, 4)),
  ivs: is.orElse(is.record({ attack: bar, defense: bar, stamina: bar }), {}),
  level: is.optional(levelUpTo(levels.table)),
  origin: is.orElse(is.oneOf(origins), "unknown"),
  asCaught: offByDefault,
};
export const seenSchema: is.Schema<Seen> = is.record(seenKeys);

export const coreReading = (
  species: GoSpeciesRecord,
  { cp, hp, stars, ivs, level, origin, asCaught }: Seen,
): Reading => ({
  ...{ base: species.baseStats, cp, hp, stars, level, origin, isAsCaught: asCaught },
  ...{ attackIv: ivs.attack, defenseIv: ivs.defense, staminaIv: ivs.stamina },
});

export const readingNotes = ({ origin, asCaught, level = 1 }: Seen, fits: number): (Remark | false)[] => [
  fits === 0 && goRemarks.noFit(),
  asCaught && /unknown|trade|league|purified/.test(origin) && goRemarks.originFixesNoLevel(),
  levelNote(level),
];

function fitOf({ level, ivs, stats: { attack, defense, hp, cp }, isWithinRounding }: Fit): GoFit {
  const fit = { level, ivs, attack, defense, hp, cp };
  return isWithinRounding ? { ...fit, withinRounding: true } : fit;
}

/** There may be 400,000, and the check of a link reads none. */
const withFits = lazyKeys({ fits: (list: () => GoFit[]) => list() });

export function findIvsCall({ core, species: speciesSchema }: Context): LightGoRules["findIvs"] {
  const schema = is.record({ species: speciesSchema, ...seenKeys, limit: is.orElse(is.whole(0, allFits), allFits) });
  return (input): GoFits => {
    const { species, limit, ...seen } = is.parse(schema, input);
    const reading = coreReading(species, seen);
    const atOnce = Math.min(limit, 4096);
    const { count, withinRounding, summary, listed } = unwrap(core.fittingSpreads(reading, atOnce));
    const result = {
      count,
      ranges: summary
        ? {
            level: summary.level,
            attack: summary.attack,
            defense: summary.defense,
            stamina: summary.stamina,
            sum: summary.sum,
          }
        : null,
      most: summary
        ? { attack: fitOf(summary.mostAttack), defense: fitOf(summary.mostDefense), hp: fitOf(summary.mostHp) }
        : null,
      ivFloor: core.ivFloor(seen.origin),
      ...noted(
        ...speciesNotes(species),
        ...readingNotes(seen, count),
        withinRounding > 0 && leagueRemarks.fitsByRounding({ count: withinRounding, all: count }),
      ),
    };
    const isAll = listed.length === Math.min(count, limit);
    return withFits(result, () => (isAll ? listed : unwrap(core.fittingSpreads(reading, limit)).listed).map(fitOf));
  };
}
