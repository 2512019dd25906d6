import { distance } from "fastest-levenshtein";
import { deepFreeze } from "./plain-data.js";

export interface Named {
  readonly slug: string;
  readonly name: string;
}

export const longestName = 80;

export const isAscii = (text: string): boolean => !/[^ -~]/.test(text);

/** What is left of a name when case, spacing, punctuation, accents and the spelling of "armour" are set aside. */
export function nameKey(name: string): string {
  // Nearly every name is ASCII, and Unicode's tables are slow to load and to search.
  const letters = isAscii(name)
    ? name.toLowerCase().replace(/[^a-z0-9]/g, "")
    : name
        .normalize("NFKD")
        .toLowerCase()
        .replace("♀", "f")
        .replace("♂", "m")
        .replace(/[^\p{L}\p{N}]/gu, "");
  return letters.replace("armor", "armour");
}

export const titleCase = (slug: string): string =>
  slug.replace(/[_-]/g, " ").replace(/(^| )\p{L}/gu, (start) => start.toUpperCase());

export function listOf(names: readonly string[], conjunction: "and" | "or"): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;
}

/** All the choices if they are few, else those nearest to what was typed. */
export function nearestNames(typed: string, choices: readonly string[]): readonly string[] {
  if (choices.length <= 7) return choices;
  const key = nameKey(typed.slice(0, longestName));
  const cost = (choice: string): number =>
    key && nameKey(choice).startsWith(key) ? 0.5 : distance(key, nameKey(choice));
  const ranked = choices.map((choice) => ({ choice, cost: cost(choice) })).sort((a, b) => a.cost - b.cost);
  return ranked.slice(0, 3).map(({ choice }) => choice);
}

export function suggestionText(nearest: readonly string[], isAll: boolean): string {
  if (nearest.length === 0) return "none is allowed here";
  return isAll ? `use ${listOf(nearest, "or")}` : `the nearest are ${listOf(nearest, "and")}`;
}

export function suggestion(typed: string, choices: readonly string[]): string {
  const nearest = nearestNames(typed, choices);
  return suggestionText(nearest, nearest.length === choices.length);
}

type Aliases = Iterable<readonly [alias: string, slug: string]>;

/** A list of things that can be looked up by any spelling of their slug or name. It freezes the list. */
export class Catalogue<Entry extends Named> {
  readonly #byKey = new Map<string, Entry>();
  /** Dropped once the other spellings are indexed. */
  #aliases?: Aliases;

  /** @param noun What one entry is called in a message: "species". */
  constructor(
    readonly noun: string,
    readonly all: readonly Entry[],
    aliases: Aliases = [],
  ) {
    this.#aliases = aliases;
    for (const entry of all) this.#claim(entry.slug, entry);
    // A Proxy passes itself as `this`, and has no private fields.
    this.find = this.find.bind(this);
    deepFreeze(this);
  }

  find(name: string): Entry | undefined {
    const exact = this.#byKey.get(name);
    if (exact) return exact;
    if (!this.#aliases) return this.#byKey.get(nameKey(name));
    this.#indexSpellings(this.#aliases);
    return this.find(name);
  }

  #claim(key: string, entry: Entry | undefined): void {
    if (entry && !this.#byKey.has(key)) this.#byKey.set(key, entry);
  }

  /** Links hold slugs, so most pages never need this. */
  #indexSpellings(aliases: Aliases): void {
    this.#aliases = undefined;
    for (const entry of this.all) this.#claim(nameKey(entry.slug), entry);
    for (const entry of this.all) {
      const key = nameKey(entry.name);
      this.#claim(key, entry);
      this.#claim(entry.name, this.#byKey.get(key));
    }
    for (const [alias, slug] of aliases) this.#claim(nameKey(alias), this.find(slug));
  }

  /** For display: a slug that the data lacks still gets a name. */
  nameOf(slug: string): string {
    return this.find(slug)?.name ?? titleCase(slug);
  }
}
