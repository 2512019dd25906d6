/** What keeps a caller and the dex from changing each other's data. */

/** Freezes it and all that it holds. What is frozen already is taken to be so throughout. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== "object" || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value) as object)) deepFreeze(part);
  return value;
}

/** A deep copy of plain data. Unlike `structuredClone`, it reads through a Proxy. */
export const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/**
 * Freezes records with one more key, whose value is made when it is first read: a first answer needs the learnsets of
 * two species, not of a whole dex. They share one getter, so that the engine keeps them in one shape.
 */
export function frozenWithLazyKey<Entry extends { slug: string }, Key extends keyof Entry>(
  records: readonly Omit<Entry, Key>[],
  key: Key,
  make: (place: number) => Entry[Key],
): Entry[] {
  const entries = records as Entry[];
  const made = new Map<string, Entry[Key]>();
  let places: Map<string, number> | undefined;
  // By slug, since a Proxy passes itself as `this`.
  function get(this: Entry): Entry[Key] | undefined {
    places ??= new Map(entries.map(({ slug }, place) => [slug, place]));
    if (!made.has(this.slug)) made.set(this.slug, deepFreeze(make(places.get(this.slug) as number)));
    return made.get(this.slug);
  }
  return entries.map((entry) => {
    Object.values(entry).forEach(deepFreeze);
    return Object.freeze(Object.defineProperty(entry, key, { enumerable: true, get }));
  });
}
