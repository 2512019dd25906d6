import { distance } from "fastest-levenshtein";

export interface Named {
  readonly slug: string;
  readonly name: string;
}

export const longestName = 80;

/** What is left of a name when case, spacing, punctuation, accents and the spelling of "armour" are set aside. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace("♀", "f")
    .replace("♂", "m")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace("armor", "armour");
}

export const titleCase = (slug: string): string =>
  slug.replace(/[_-]/g, " ").replace(/(^| )\p{L}/gu, (start) => start.toUpperCase());

export function listOf(names: readonly string[], conjunction: "and" | "or"): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;
}

/** All the choices if they are few, else those nearest to what was typed. */
export function suggestion(typed: string, choices: readonly string[]): string {
  if (choices.length === 0) return "none is allowed here";
  if (choices.length <= 7) return `use ${listOf(choices, "or")}`;
  const key = nameKey(typed.slice(0, longestName));
  const cost = (choice: string): number =>
    key && nameKey(choice).startsWith(key) ? 0.5 : distance(key, nameKey(choice));
  const ranked = choices.map((choice) => ({ choice, cost: cost(choice) })).sort((a, b) => a.cost - b.cost);
  const nearest = ranked.slice(0, 3).map(({ choice }) => choice);
  return `the nearest are ${listOf(nearest, "and")}`;
}

/** A list of things that can be looked up by any spelling of their slug or name. */
export class Catalogue<Entry extends Named> {
  readonly #byKey = new Map<string, Entry>();

  /** @param noun What one entry is called in a message: "species". */
  constructor(
    readonly noun: string,
    readonly all: readonly Entry[],
    aliases: Iterable<readonly [alias: string, slug: string]> = [],
  ) {
    const claim = (key: string, entry: Entry | undefined): void => {
      if (entry && !this.#byKey.has(key)) this.#byKey.set(key, entry);
    };
    for (const entry of all) claim(entry.slug, entry);
    for (const entry of all) claim(nameKey(entry.slug), entry);
    for (const entry of all) claim(nameKey(entry.name), entry);
    for (const entry of all) claim(entry.name, this.find(entry.name));
    for (const [alias, slug] of aliases) claim(nameKey(alias), this.find(slug));
  }

  find(name: string): Entry | undefined {
    return this.#byKey.get(name) ?? this.#byKey.get(nameKey(name));
  }

  /** For display: a slug that the data lacks still gets a name. */
  nameOf(slug: string): string {
    return this.find(slug)?.name ?? titleCase(slug);
  }
}
