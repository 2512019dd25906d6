import { distance } from "fastest-levenshtein";
import { deepFreeze } from "./plain-data.js";
import type { Remark } from "./remarks.js";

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

const inFull = (word: string): string =>
  word
    .replace(/^(alola|paldea)$/, "$1n")
    .replace(/^galar$/, "galarian")
    .replace(/^hisui$/, "hisuian")
    .replace(/^f$/, "female")
    .replace(/^m$/, "male");

/** What the games put after a form's name, as in "Origin Forme" and "Blaze Breed". */
const formNoun = /^(forme?|mode|style|breed|cloak|size|rider|mask|face|plumage|pattern|cap|drive|sea)$/;

const wordsOf = (name: string): string[] =>
  name
    .split(/[\s_()/,:-]+|(?=[♀♂])/)
    .map(nameKey)
    .filter(Boolean);

/** The same for each way to write a form's name: "Ninetales-Alola", "Alolan Ninetales", "Ninetales (Alolan Form)". */
const formKey = (name: string): string =>
  wordsOf(name)
    .filter((word) => !formNoun.test(word))
    .map(inFull)
    .sort()
    .join(" ");

const [looseFit, noFit] = [4, 6];

const startsAny = (words: readonly string[], start: string): boolean => words.some((word) => word.startsWith(start));

/** How well a name fits what has been typed so far: 0 is best, and `noFit` worst. */
function fitTo(typed: string): (name: string) => number {
  const [key, form, starts] = [nameKey(typed), formKey(typed), wordsOf(typed)];
  return (name) => {
    const at = nameKey(name).indexOf(key);
    if (at === 0) return nameKey(name) === key ? 0 : 1;
    const words = wordsOf(name).map(inFull);
    if (starts.every((start) => startsAny(words, start))) return formKey(name) === form ? 0 : 2;
    if (at > 0) return 3;
    // The name with more beside it, as in "Giratina Altered". The more of it is the name, the better.
    const whole = starts.map(inFull);
    return words.length > 0 && words.every((word) => whole.includes(word)) ? looseFit + 1 / words.length : noFit;
  };
}

/** The entries that a picker offers for what has been typed so far, best first, and otherwise in their order. */
export function search<Entry extends Pick<Named, "name">>(entries: readonly Entry[], typed: string): Entry[] {
  if (!nameKey(typed)) return [...entries];
  const fit = fitTo(typed.slice(0, longestName));
  const ranked = entries
    .map((entry) => ({ entry, rank: fit(entry.name) }))
    .filter(({ rank }) => rank < noFit)
    .sort((a, b) => a.rank - b.rank);
  const close = ranked.filter(({ rank }) => rank < looseFit);
  return (close.length > 0 ? close : ranked).map(({ entry }) => entry);
}

export const titleCase = (slug: string): string =>
  slug.replace(/[_-]/g, " ").replace(/(^| )[^ ]/gu, (start) => start.toUpperCase());

export function listOf(names: readonly string[], conjunction: "and" | "or"): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;
}

let searchesLeft = Infinity;

/** A search of a whole dex takes milliseconds, so within `work` only the first few mistakes get a suggestion. */
export function withFewSuggestions<T>(work: () => T): T {
  searchesLeft = 3;
  try {
    return work();
  } finally {
    searchesLeft = Infinity;
  }
}

/** All the choices if they are few, else those nearest to what was typed. */
export function nearestNames(typed: string, choices: readonly string[]): readonly string[] {
  if (choices.length <= 7) return choices;
  if (choices.length > 200 && searchesLeft-- <= 0) return [];
  const start = typed.slice(0, longestName);
  const [key, words, fit] = [nameKey(start), wordsOf(start).slice(0, 6).map(inFull), fitTo(start)];
  // Word by word too, so that "Alolan Ninetails" is near "Ninetales-Alola".
  const misses = (from: string[], to: string[]): number =>
    from.reduce((sum, word) => sum + Math.min(word.length, ...to.map((other) => distance(word, other))), 0);
  const cost = (choice: string): number => {
    const rank = key ? fit(choice) : noFit;
    if (rank < 3) return rank / 3;
    const others = wordsOf(choice).map(inFull);
    return Math.min(distance(key, nameKey(choice)), Math.max(misses(words, others), misses(others, words)));
  };
  const ranked = choices.map((choice) => ({ choice, cost: cost(choice) })).sort((a, b) => a.cost - b.cost);
  return ranked.slice(0, 3).map(({ choice }) => choice);
}

export function suggestionText(nearest: readonly string[], isAll: boolean): string {
  if (nearest.length === 0) return isAll ? "none is allowed here" : "check its spelling";
  return isAll ? `use ${listOf(nearest, "or")}` : `the nearest are ${listOf(nearest, "and")}`;
}

export function suggestion(typed: string, choices: readonly string[]): string {
  const nearest = nearestNames(typed, choices);
  return suggestionText(nearest, nearest.length === choices.length);
}

type Aliases = Iterable<readonly [alias: string, slug: string]>;

export interface CatalogueOptions {
  /** Its names may be those of forms, whose words are written in any order. */
  hasForms?: boolean;
  /** Why it lacks a name that is no misspelling. */
  whyAbsent?(name: string): Remark | undefined;
}

/** A list of things that can be looked up by any spelling of their slug or name. It freezes the list. */
export class Catalogue<Entry extends Named> {
  /** A new list each time, which is the caller's to sort. */
  declare readonly all: readonly Entry[];
  readonly #byKey = new Map<string, Entry>();
  /** Dropped once the other spellings are indexed. */
  #aliases?: Aliases;
  /** Each name and alias, from which forms are indexed once a name is not found as it is spelled. */
  readonly #names: [name: string, entry: Entry | undefined][] = [];
  #byForm?: Map<string, Entry | undefined>;

  /**
   * @param noun What one entry is called in a message: "species".
   * @param unlisted Entries that are not in `all`, and are found only by their slugs.
   */
  constructor(
    readonly noun: string,
    all: readonly Entry[],
    aliases: Aliases = [],
    readonly options: CatalogueOptions = {},
    unlisted: readonly Entry[] = [],
  ) {
    const entries = [...all];
    Object.defineProperty(this, "all", { enumerable: true, get: () => entries.slice() });
    this.#aliases = aliases;
    for (const entry of all) this.#claim(entry.slug, entry);
    for (const entry of deepFreeze(unlisted))
      for (const key of [entry.slug, nameKey(entry.slug)]) this.#claim(key, entry);
    // A Proxy passes itself as `this`, and has no private fields.
    this.find = this.find.bind(this);
    deepFreeze(this);
  }

  find(name: string): Entry | undefined {
    const exact = this.#byKey.get(name);
    if (exact) return exact;
    if (this.#aliases) this.#indexSpellings(this.#aliases);
    const spelled = this.#byKey.get(nameKey(name));
    if (spelled || !this.options.hasForms) return spelled;
    this.#byForm ??= new Map(this.#names.map(([each, entry]) => [formKey(each), entry] as const).reverse());
    return this.#byForm.get(formKey(name));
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
      this.#names.push([entry.name, entry]);
    }
    for (const [alias, slug] of aliases) {
      const entry = this.#byKey.get(slug) ?? this.#byKey.get(nameKey(slug));
      this.#claim(nameKey(alias), entry);
      this.#names.push([alias, entry]);
    }
  }

  /** For display: a slug that the data lacks still gets a name. */
  nameOf(slug: string): string {
    return this.find(slug)?.name ?? titleCase(slug);
  }
}
