import { unwrap } from "../core.js";
import * as is from "../schema.js";
import { type Context, levelUpTo, offByDefault } from "./input.js";
import { notesThatApply } from "./notes.js";
import type { GoCost, GoRules } from "./types.js";
import { levels } from "./vocabulary.js";

export function powerUpCostCall(context: Context): GoRules["powerUpCost"] {
  const schema = is.record({
    from: levelUpTo(levels.poweredUp),
    to: levelUpTo(levels.poweredUp),
    shadow: offByDefault,
    purified: offByDefault,
    lucky: offByDefault,
    species: is.optional(context.species),
  });
  return (input): GoCost => {
    const { from, to, shadow: isShadow, purified: isPurified, lucky: isLucky, species } = is.parse(schema, input);
    const isEternatus = species?.slug.startsWith("eternatus") ?? false;
    const cost = unwrap(context.core.costOf({ from, to, isShadow, isPurified, isLucky, isEternatus }));
    const isRounded = (isShadow || isPurified) && cost.candy > 0;
    return {
      ...cost,
      notes: notesThatApply(
        isRounded && "Each step’s candy is rounded up, as XL candy is; for ordinary candy that is unconfirmed.",
        isLucky && isPurified && "The lucky and purified discounts are taken to multiply, which is unconfirmed.",
      ),
    };
  };
}
