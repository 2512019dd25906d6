import * as is from "../../schema.js";
import { type Cell, toCsv } from "../../table-text.js";
import { type Column, columns, typeless } from "./columns.js";
import { type Design, type Kind, kinds } from "./designs.js";
import { checkedList } from "./json.js";

function cellOf(design: Design, { path, codec }: Column): Cell {
  if (path === "type" && design.types) return typeless;
  const value = path.split(".").reduce((part: unknown, key) => (part as Record<string, unknown>)?.[key], design);
  // An empty cell would keep the second type of the species that it starts from.
  if (path === "types.1" && design.from && design.types?.length === 1) return "none";
  if (value === null && path !== "accuracy") return null;
  return value === undefined ? null : codec.write(value as never);
}

/** It starts with a byte order mark, which Excel needs to read the file as UTF-8. */
export function writeCsv(table: Kind, designs: readonly Design[]): string {
  const { kind } = is.parse(is.record({ kind: is.oneOf(kinds) }), { kind: table });
  const rows = checkedList(kind, designs).map((design) => columns[kind].map((column) => cellOf(design, column)));
  return `\uFEFF${toCsv({ headings: columns[kind].map(({ heading }) => heading), rows })}`;
}
