import { type Named, titleCase } from "./names.js";

/** A table stored key by key, with null for an absent value. Like values then stand together, which gzip rewards. */
export type Columns = Record<string, unknown[]>;

export function toPlainColumns(rows: readonly object[]): Columns {
  const keys = new Set(rows.flatMap(Object.keys));
  return Object.fromEntries(
    [...keys].map((key) => [key, rows.map((row) => (row as Record<string, unknown>)[key] ?? null)]),
  );
}

export function fromPlainColumns<Row>(columns: Columns): Row[] {
  const rows = (Object.values(columns)[0] ?? []).map((): Record<string, unknown> => ({}));
  // Column by column, with no iterator: this runs once, before the engine has optimised anything.
  for (const [key, values] of Object.entries(columns)) {
    rows.forEach((row, at) => {
      if (values[at] !== null) row[key] = values[at];
    });
  }
  return rows as Row[];
}

/** A name that follows from its slug is left out. */
export const toColumns = (records: readonly Named[]): Columns =>
  toPlainColumns(
    records.map((record) => ({ ...record, name: record.name === titleCase(record.slug) ? null : record.name })),
  );

export const fromColumns = <Entry extends Named>(columns: Columns): Entry[] =>
  fromPlainColumns<Entry>(columns).map((record) =>
    Object.assign(record, { name: record.name ?? titleCase(record.slug) }),
  );
