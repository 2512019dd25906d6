import { isRecord } from "../../schema.js";

const inKeyOrder = (_: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** Text that is the same for equal data, whatever the order of its keys. */
export const canonical = (value: unknown): string => JSON.stringify(value ?? null, inKeyOrder);
