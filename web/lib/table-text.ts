/** Tables as text for other programs. A cell's text stays text there: it never becomes a formula or markup. */

export type Cell = string | number | null;

export interface TextTable {
  headings: readonly string[];
  rows: readonly (readonly Cell[])[];
}

function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // Spreadsheets run a cell that starts like a formula, even in quotes.
  const text = /^(\s*[=+\-@]|[\t\r\n])/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const toCsv = ({ headings, rows }: TextTable): string =>
  [headings, ...rows].map((row) => `${row.map(csvCell).join(",")}\r\n`).join("");

/** Markup characters, and what MediaWiki acts on in plain text: addresses, `__TOC__` and `ISBN 123`. */
const wikiMarkup = /[&<>[\]{}|!'~]|:(?=\S)|_(?=_)|(?<=ISBN|RFC|PMID)\s/g;

function wikiCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  return cell.replace(/\s*[\r\n]\s*/g, " ").replace(wikiMarkup, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function toWikitable({ headings, rows }: TextTable): string {
  return [
    '{| class="wikitable sortable"',
    `! ${headings.map(wikiCell).join(" !! ")}`,
    ...rows.map((row) => `|-\n| ${row.map(wikiCell).join(" || ")}`),
    "|}\n",
  ].join("\n");
}
