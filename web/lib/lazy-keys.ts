/** Keys of a result that are worked out when one is first read. They list, copy and serialise like any other. */

export type LazyKeys<Lazy> = readonly [key: keyof Lazy, descriptor: PropertyDescriptor][];

/** Hangs a private field on an object that already exists, where no copy or comparison sees it. */
class Existing {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: this is what puts the subclass's field on `target`
    return target;
  }
}

class Pending extends Existing {
  #workOut: () => Record<PropertyKey, unknown>;
  #values?: Record<PropertyKey, unknown>;

  constructor(target: object, workOut: () => object) {
    super(target);
    this.#workOut = workOut as () => Record<PropertyKey, unknown>;
  }

  static valuesOf(target: Pending): Record<PropertyKey, unknown> {
    target.#values ??= target.#workOut();
    return target.#values;
  }
}

/** Every result shares these accessors, which keeps them cheap to add. */
export const lazyKeys = <Lazy>(keys: readonly (keyof Lazy)[]): LazyKeys<Lazy> =>
  keys.map((key) => [
    key,
    {
      enumerable: true,
      configurable: true,
      get(this: Pending) {
        return Pending.valuesOf(this)[key];
      },
      set(this: Pending, value: unknown) {
        Pending.valuesOf(this)[key] = value;
      },
    },
  ]);

export function withLazyKeys<Known extends object, Lazy extends object>(
  known: Known,
  keys: LazyKeys<Lazy>,
  workOut: () => Lazy,
): Known & Lazy {
  new Pending(known, workOut);
  for (const [key, descriptor] of keys) Object.defineProperty(known, key, descriptor);
  return known as Known & Lazy;
}
