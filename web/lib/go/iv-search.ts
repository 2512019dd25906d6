import { unwrap } from "../core.js";
import { lazyKeys } from "../lazy-keys.js";
import { noted } from "../remarks.js";
import * as is from "../schema.js";
import { type Context, levelUpTo, offByDefault } from "./input.js";
import { goRemarks, levelNote, speciesNotes } from "./notes.js";
import type { GoFits, GoSpread, GoStats, GoTriple, LightGoRules } from "./types.js";
import { levels, maxCp, origins } from "./vocabulary.js";

/** Each stat depends on one IV only, so 16 calls to the core serve all the fits of a level. */
function spreadsOf({ core }: Context, base: GoTriple, cp: number, found: readonly number[]): GoSpread[] {
  const known: GoStats[][] = [];
  function statsAt(halves: number, iv: number): GoStats {
    known[halves] ??= [];
    known[halves][iv] ??= unwrap(
      core.stats({ base, level: halves / 2, ivs: { attack: iv, defense: iv, stamina: iv } }),
    );
    return known[halves][iv];
  }
  return Array.from({ length: found.length / 4 }, (_, index) => {
    const [halves = 0, attack = 0, defense = 0, stamina = 0] = found.slice(4 * index, 4 * index + 4);
    return {
      level: halves / 2,
      ivs: { attack, defense, stamina },
      attack: statsAt(halves, attack).attack,
      defense: statsAt(halves, defense).defense,
      hp: statsAt(halves, stamina).hp,
      cp,
    };
  });
}

/** There may be 400,000, and the check of a link reads none. */
const withFits = lazyKeys({ fits: (list: () => GoSpread[]) => list() });

export function findIvsCall(context: Context): LightGoRules["findIvs"] {
  const schema = is.record({
    species: context.species,
    cp: is.whole(10, maxCp),
    hp: is.optional(is.whole(10, 999)),
    stars: is.optional(is.whole(0, 4)),
    level: is.optional(levelUpTo(levels.table)),
    origin: is.orElse(is.oneOf(origins), "unknown"),
    asCaught: offByDefault,
  });
  return (input): GoFits => {
    const { species, cp, hp, stars, level, origin, asCaught } = is.parse(schema, input);
    const base = species.baseStats;
    const found = unwrap(context.core.fittingSpreads({ base, cp, hp, stars, level, origin, isAsCaught: asCaught }));
    const fixesNoLevel = /unknown|trade|league|purified/.test(origin);
    const result = {
      ivFloor: context.core.ivFloor(origin),
      ...noted(
        ...speciesNotes(species),
        found.length === 0 && goRemarks.noFit(),
        asCaught && fixesNoLevel && goRemarks.originFixesNoLevel(),
        levelNote(level ?? 1),
      ),
    };
    return withFits(result, () => spreadsOf(context, base, cp, found)) as GoFits;
  };
}
