/** Tables as text for other programs. A cell's text stays text there: it never becomes a formula or markup. */

export type Cell = string | number | null;

export interface TextTable<Value = Cell> {
  /** Whose figures they are, and under which rules. */
  caption?: string;
  headings: readonly string[];
  rows: readonly (readonly Value[])[];
}

function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // Spreadsheets run a cell that starts like a formula, even in quotes.
  const text = /^(\s*[=+\-@]|[\t\r\n])/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV has no caption, so it takes a last column, and every row stays a record. */
export function toCsv({ caption, headings, rows }: TextTable): string {
  const about = ["About", caption];
  return [headings, ...rows]
    .map((row, index) => `${(caption ? [...row, about[index] ?? null] : row).map(csvCell).join(",")}\r\n`)
    .join("");
}

/** Markup characters, and what MediaWiki acts on in plain text: addresses, `__TOC__` and `ISBN 123`. */
const wikiMarkup = /[&<>[\]{}|!'~]|:(?=\S)|_(?=_)|(?<=ISBN|RFC|PMID)\s/g;

/** Text for a cell, a heading or an item of a list. */
export function wikiCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  return cell.replace(/\s*[\r\n]\s*/g, " ").replace(wikiMarkup, (mark) => `&#${mark.charCodeAt(0)};`);
}

export const toWikitable = (table: TextTable): string => wikitableOf(table, wikiCell);

/** @param write Gives a cell's wikitext. */
export function wikitableOf<Value>(
  { caption, headings, rows }: TextTable<Value>,
  write: (cell: Value) => string,
): string {
  return [
    '{| class="wikitable sortable"',
    ...(caption ? [`|+ ${wikiCell(caption)}`] : []),
    `! ${headings.map(wikiCell).join(" !! ")}`,
    ...rows.map((row) => `|-\n| ${row.map((cell) => write(cell)).join(" || ")}`),
    "|}\n",
  ].join("\n");
}
