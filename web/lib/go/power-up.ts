import type { PowerUp } from "#core/go-light";
import { unwrap } from "../core.js";
import { within } from "../input-error.js";
import { noted, type Remark } from "../remarks.js";
import * as is from "../schema.js";
import { type Context, levelUpTo, offByDefault } from "./input.js";
import { capsOf, leagueKeys } from "./league.js";
import { entryNotes } from "./league-notes.js";
import { goRemarks, levelNote, speciesNotes } from "./notes.js";
import type { GoCost, GoSpeciesRecord, LightGoRules } from "./types.js";
import { levels } from "./vocabulary.js";

export const discountKeys: Record<"shadow" | "purified" | "lucky", is.Schema<boolean>> = {
  shadow: offByDefault,
  purified: offByDefault,
  lucky: offByDefault,
};
const priceKeys = { from: levelUpTo(levels.poweredUp), ...discountKeys };

type Discounts = Record<keyof typeof discountKeys, boolean> & { species?: GoSpeciesRecord };

/** One Pokémon's prices, as a power-up that goes nowhere. */
export const pricesOf = ({ shadow, purified, lucky, species }: Discounts): PowerUp => ({
  from: 1,
  to: 1,
  isShadow: shadow,
  isPurified: purified,
  isLucky: lucky,
  isEternatus: species?.slug.startsWith("eternatus") ?? false,
});

export const priceNotes = ({ shadow, purified, lucky }: Discounts, cost: { candy: number }): (Remark | false)[] => [
  (shadow || purified) && cost.candy > 0 && goRemarks.candyRounding(),
  lucky && purified && goRemarks.stackedDiscounts(),
];

function costOf({ core }: Context, powerUp: Discounts & { from: number; to: number }): GoCost {
  const cost = unwrap(core.costOf({ ...pricesOf(powerUp), from: powerUp.from, to: powerUp.to }));
  return { ...cost, ...noted(...priceNotes(powerUp, cost)) };
}

export function powerUpCostCall(context: Context): LightGoRules["powerUpCost"] {
  const schema = is.record({ ...priceKeys, to: levelUpTo(levels.poweredUp), species: is.optional(context.species) });
  return (input) => costOf(context, is.parse(schema, input));
}

export function leagueCostCall(context: Context): LightGoRules["leagueCost"] {
  const schema = is.record({ species: context.species, ...leagueKeys(context), ...priceKeys });
  return (input) => {
    const given = is.parse(schema, input);
    const { species, ivs, from } = given;
    const { cpCap, levelCap } = capsOf(given);
    const best = unwrap(context.core.rank(species.baseStats, ivs, { cpCap, levelCap, ivFloor: 0 }, 0)).own;
    within("from", () => is.parse(levelUpTo(Math.min(levelCap, levels.poweredUp)), from));
    const fits = best !== undefined && from <= best.level;
    const to = fits ? Math.max(from, context.core.poweredLevel(best.level)) : from;
    const { notes: _, remarks, ...cost } = costOf(context, { ...given, to });
    return {
      level: best?.level ?? null,
      to: fits ? to : null,
      cost: fits ? cost : null,
      ...noted(
        !fits && goRemarks.overCap({ name: species.name, cpCap, level: best ? from : 1 }),
        ...entryNotes(given.league, species),
        ...remarks,
        ...speciesNotes(species),
        levelNote(best?.level ?? 1),
      ),
    };
  };
}
