/** Keys of a result that are worked out when first read. They list, copy and serialise like any other. */

export type LazyKeys = readonly [key: string, descriptor: PropertyDescriptor][];

/** Gives the value of `key`, with any others that come from the same work. */
type WorkOut = (key: string) => object;

/** Hangs a private field on an object that already exists, where no copy or comparison sees it. */
class Existing {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: this is what puts the subclass's fields on `target`
    return target;
  }
}

class Pending extends Existing {
  readonly #workOut: WorkOut;
  #values?: Record<string, unknown>;

  constructor(target: object, workOut: WorkOut) {
    super(target);
    this.#workOut = workOut;
  }

  static read(target: Pending, key: string): unknown {
    if (!target.#values || !(key in target.#values)) {
      const found = target.#workOut(key);
      target.#values = { ...found, ...target.#values };
    }
    return target.#values[key];
  }

  static write(target: Pending, key: string, value: unknown): void {
    target.#values = { ...target.#values, [key]: value };
  }
}

/** Every result shares these accessors, which keeps them cheap to add. */
export const lazyKeys = (keys: readonly string[]): LazyKeys =>
  keys.map((key) => [
    key,
    {
      enumerable: true,
      configurable: true,
      get(this: Pending) {
        return Pending.read(this, key);
      },
      set(this: Pending, value: unknown) {
        Pending.write(this, key, value);
      },
    },
  ]);

export function withLazyKeys<Result extends object>(result: Result, keys: LazyKeys, workOut: WorkOut): Result {
  new Pending(result, workOut);
  for (const [key, descriptor] of keys) Object.defineProperty(result, key, descriptor);
  return result;
}
