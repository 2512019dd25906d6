import { InputError, renamingFields } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import { parse } from "../../lib/schema.js";
import type { Dex } from "../../lib/tuxemon/dex.js";
import { bagSchema } from "../../lib/tuxemon/game/fight/bag.js";
import type { Bag } from "../../lib/tuxemon/game/fight/types.js";
import { problems } from "../problems.js";
import { type Scenario, splitList } from "../scenario.js";

export const mostOfAnItem = 99;

/** Reads `potion:2,tuxeball` under `key`, by slugs. An item without a count is one. */
export function bagAt(dex: Dex, scenario: Scenario, key: string): Bag {
  const bag = new Map<string, number>();
  for (const [index, entry] of splitList(scenario[key] ?? "").entries()) {
    const [item = "", count = "1", ...rest] = entry.split(":");
    if (rest.length > 0) throw new InputError(`${key}.${index}`, problems.extraCells());
    const stocks = renamingFields(
      () => `${key}.${index}`,
      () => parse(bagSchema(dex), { [item]: toNumber(count) }),
    );
    for (const { slug, count } of stocks) bag.set(slug, Math.min(mostOfAnItem, count + (bag.get(slug) ?? 0)));
  }
  return Object.fromEntries([...bag].filter(([, count]) => count > 0));
}

export const writtenBag = (bag: Bag): string | undefined =>
  Object.entries(bag)
    .flatMap(([slug, count]) => (count > 0 ? `${slug}:${count}` : []))
    .join() || undefined;

/** What `bag` has more of than `taken`. */
export const bagLess = (bag: Bag, taken: Bag): Bag =>
  Object.fromEntries(Object.entries(bag).map(([slug, count]) => [slug, Math.max(0, count - (taken[slug] ?? 0))]));

export const hasBall = (dex: Dex, bag: Bag): boolean => Object.keys(bag).some((slug) => dex.balls.find(slug));
