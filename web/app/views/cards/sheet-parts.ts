import { formatNumber } from "../../../lib/format.js";
import { within } from "../../../lib/input-error.js";
import type { Catalogue, Named } from "../../../lib/names.js";
import { entryOf, parse } from "../../../lib/schema.js";
import type { Scenario } from "../../../link/scenario.js";
import type { Fact, Phrase, Reference, Sheet } from "./sheet.js";

/** What every game's sheets are filled with. */

export const referenceTo = (kind: Reference["kind"], { slug, name }: Named): Reference => ({ kind, slug, name });

export const entryAt = <Entry extends Named>(link: Scenario, key: string, catalogue: Catalogue<Entry>): Entry =>
  within(key, () => parse(entryOf(catalogue), link[key]));

export const joined = (phrases: readonly Phrase[], between = ", "): Phrase[] =>
  phrases.flatMap((phrase, index) => (index > 0 ? [between, phrase] : [phrase]));

/** A fact for each multiplier but 1, the greatest first: "Takes ×2", with its types. */
export function matchupFacts(verb: string, types: readonly Named[], factorOf: (type: string) => number): Fact[] {
  const groups = new Map<string, string[]>();
  const factors = types.map(({ slug }) => ({ slug, factor: factorOf(slug) })).sort((a, b) => b.factor - a.factor);
  for (const { slug, factor } of factors) {
    const shown = formatNumber(factor, 3);
    if (shown !== "1") groups.set(shown, [...(groups.get(shown) ?? []), slug]);
  }
  return [...groups].map(([factor, slugs]) => [`${verb} ×${factor}`, { types: slugs }]);
}

/** Bars against the greatest of them. */
export function statBars(
  title: string,
  rows: readonly [name: string, value: number, figure?: string][],
): Sheet["stats"] {
  const top = Math.max(...rows.map(([, value]) => value));
  return { title, rows: rows.map(([name, value, figure = `${value}`]) => ({ name, figure, share: value / top })) };
}

/** Makes each thing once for all the cards of a page. A failure is forgotten, to be tried again. */
export function shared<Key, Value>(make: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const made = new Map<Key, Promise<Value>>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    value.catch(() => made.delete(key));
    return value;
  };
}
