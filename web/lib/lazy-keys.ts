/**
 * Keys of a result that are worked out when first read. They list, copy and serialise like any other, work through a
 * Proxy, and never read the result itself, so a caller may do as it likes with that.
 */

type Workings<Source, Values> = { [Key in keyof Values]: (source: Source) => Values[Key] } & Record<
  string,
  (source: Source) => unknown
>;

/** Gives a function that adds these keys to a result. Each is worked out from `source`, at most once. */
export function lazyKeys<Source, Values extends object>(
  workOut: Workings<Source, Values>,
): <Result extends object>(result: Result, source: Source) => Result & Values {
  const reader = Symbol("lazy keys");
  // Every result shares these accessors, which keeps them cheap to add.
  const accessors = (Object.keys(workOut) as (keyof Values)[]).map((key) => ({
    key,
    descriptor: {
      enumerable: true,
      configurable: true,
      get(this: { [reader]: (key: keyof Values) => unknown }) {
        return this[reader](key);
      },
      set(this: object, value: unknown) {
        Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
      },
    },
  }));

  return <Result extends object>(result: Result, source: Source) => {
    const known: Partial<Values> = {};
    const read = (key: keyof Values): unknown => {
      if (!(key in known)) known[key] = workOut[key](source) as Values[keyof Values];
      return known[key];
    };
    Object.defineProperty(result, reader, { value: read, configurable: true });
    for (const { key, descriptor } of accessors) Object.defineProperty(result, key, descriptor);
    return result as Result & Values;
  };
}
