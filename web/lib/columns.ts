import { type Named, titleCase } from "./names.js";

/** A table stored key by key, with null for an absent value. Like values then stand together, which gzip rewards. */
export type Columns = Record<string, unknown[]>;

/** A name that follows from its slug is left out. */
export function toColumns(records: readonly Named[]): Columns {
  const rows = records.map((record) => ({
    ...record,
    name: record.name === titleCase(record.slug) ? null : record.name,
  }));
  const keys = new Set(rows.flatMap(Object.keys));
  return Object.fromEntries(
    [...keys].map((key) => [key, rows.map((row) => (row as Record<string, unknown>)[key] ?? null)]),
  );
}

export function fromColumns<Entry extends Named>(columns: Columns): Entry[] {
  const entries = Object.entries(columns);
  return (columns.slug ?? []).map((slug, row) => {
    const record: Record<string, unknown> = { slug, name: titleCase(slug as string) };
    for (const [key, values] of entries) if (values[row] !== null) record[key] = values[row];
    return record as unknown as Entry;
  });
}
