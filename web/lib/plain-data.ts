/** What keeps a caller and the dex from changing each other's data. */

/** Freezes it and all that it holds. What is frozen already is taken to be so throughout. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== "object" || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value) as object)) deepFreeze(part);
  return value;
}

/** A deep copy of plain data. Unlike `structuredClone`, it reads through a Proxy. */
export const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
