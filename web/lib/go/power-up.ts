import { unwrap } from "../core.js";
import { within } from "../input-error.js";
import { noted } from "../remarks.js";
import * as is from "../schema.js";
import { type Context, levelUpTo, offByDefault } from "./input.js";
import { leagueKeys } from "./league.js";
import { goRemarks, levelNote, speciesNotes } from "./notes.js";
import type { GoCost, GoSpeciesRecord, LightGoRules } from "./types.js";
import { levels } from "./vocabulary.js";

const priceKeys = {
  from: levelUpTo(levels.poweredUp),
  shadow: offByDefault,
  purified: offByDefault,
  lucky: offByDefault,
};

type PowerUp = is.Parsed<typeof priceKeys> & { to: number; species?: GoSpeciesRecord };

function costOf({ core }: Context, powerUp: PowerUp): GoCost {
  const { from, to, shadow: isShadow, purified: isPurified, lucky: isLucky, species } = powerUp;
  const isEternatus = species?.slug.startsWith("eternatus") ?? false;
  const cost = unwrap(core.costOf({ from, to, isShadow, isPurified, isLucky, isEternatus }));
  return {
    ...cost,
    ...noted(
      (isShadow || isPurified) && cost.candy > 0 && goRemarks.candyRounding(),
      isLucky && isPurified && goRemarks.stackedDiscounts(),
    ),
  };
}

export function powerUpCostCall(context: Context): LightGoRules["powerUpCost"] {
  const schema = is.record({ ...priceKeys, to: levelUpTo(levels.poweredUp), species: is.optional(context.species) });
  return (input) => costOf(context, is.parse(schema, input));
}

/** The half level past 50 is reached as a Best Buddy from 49.5, since from 50 the boost would pass it. */
const poweredLevelFor = (level: number): number =>
  level > levels.poweredUp ? Math.min(levels.poweredUp, level - (levels.buddy - levels.poweredUp)) : level;

export function leagueCostCall(context: Context): LightGoRules["leagueCost"] {
  const schema = is.record({ species: context.species, ...leagueKeys, ...priceKeys });
  return (input) => {
    const given = is.parse(schema, input);
    const { species, ivs, cpCap, levelCap, from } = given;
    const best = unwrap(context.core.rank(species.baseStats, ivs, { cpCap, levelCap, ivFloor: 0 }, 0)).own;
    within("from", () => is.parse(levelUpTo(Math.min(levelCap, levels.poweredUp)), from));
    const fits = best !== undefined && from <= best.level;
    const to = fits ? Math.max(from, poweredLevelFor(best.level)) : from;
    const { notes: _, remarks, ...cost } = costOf(context, { ...given, to });
    return {
      level: best?.level ?? null,
      to: fits ? to : null,
      cost: fits ? cost : null,
      ...noted(
        !fits && goRemarks.overCap({ name: species.name, cpCap, level: best ? from : 1 }),
        ...remarks,
        ...speciesNotes(species),
        levelNote(best?.level ?? 1),
      ),
    };
  };
}
