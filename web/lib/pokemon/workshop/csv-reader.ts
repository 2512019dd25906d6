import { InputError, within } from "../../input-error.js";
import { contentOf, type FileContent, fileError } from "../../json-file.js";
import { nameKey } from "../../names.js";
import { quoted } from "../../schema.js";
import { decodeText } from "../../text-file.js";
import { type Column, columnOf, columns, problemInWords, typeless } from "./columns.js";
import { type Row, rowsOf } from "./csv-rows.js";
import { type Design, type Designs, type Kind, kinds, limits, listChecker } from "./designs.js";

export interface TableRead extends Designs {
  /** The headings of columns that were left out. */
  unknownColumns: string[];
}

interface Header extends Row {
  kind: Kind;
  delimiter: string;
  known: (Column | undefined)[];
}

const mostRowsToHeader = 20;

const knownIn = (kind: Kind, { cells }: Row): Header["known"] =>
  cells.map((cell) => columns[kind].find(({ keys }) => keys.includes(nameKey(cell.slice(0, 80)))));

const matchCount = (known: Header["known"]): number => known.filter(Boolean).length;

/** The first row with Name and another known heading. It tells the delimiter, and whether these are moves or species. */
async function findHeader(text: string): Promise<Header> {
  for (const delimiter of [",", ";", "\t"]) {
    for (const row of await rowsOf(text, delimiter, mostRowsToHeader)) {
      const [moves, species] = kinds.map(
        (kind): Header => ({ ...row, kind, delimiter, known: knownIn(kind, row) }),
      ) as [Header, Header];
      const lead = matchCount(moves.known) - matchCount(species.known);
      const best = lead > 0 ? moves : species;
      if (matchCount(best.known) < 2 || !best.known.some((column) => column?.path === "name")) continue;
      if (lead === 0) throw fileError(`line ${row.line}: these may be moves or species; add a Power or an HP column`);
      return best;
    }
  }
  throw fileError(
    `has no headings such as “Name, Type, Power” in its first ${mostRowsToHeader} rows, between commas, semicolons or tabs`,
  );
}

function givenIn({ known }: Header, { cells }: Row): Record<string, unknown> {
  const given: Record<string, unknown> = {};
  known.forEach((column, index) => {
    const text = cells[index];
    if (!column || !text) return;
    const value = within(column.path, () => column.codec.read(text));
    const [key, part] = column.path.split(".") as [string, string?];
    if (key === "type" && nameKey(text) === typeless) given.types = [];
    else given[key] = part ? Object.assign(given[key] ?? (key === "types" ? [] : {}), { [part]: value }) : value;
  });
  // A sheet's sums would otherwise pass for a move, which needs only a name and a power.
  const isSums =
    /^(grand |sub)?totals?:?$/i.test(String(given.name)) &&
    !(given.from || given.type || given.types || given.category);
  if (isSums) throw new InputError("name", "looks like a row of totals; delete the row, or give it a type");
  return given;
}

function designsIn(header: Header, rows: Row[]): Design[] {
  const check = listChecker(header.kind);
  return rows.map((row) => {
    const stray = row.cells.findIndex((cell, index) => cell && !header.cells[index]);
    if (stray >= 0) {
      throw fileError(`line ${row.line}, column ${stray + 1}: ${quoted(row.cells[stray] as string)} has no heading`);
    }
    try {
      return check(givenIn(header, row));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const column = columnOf(header.kind, error.field);
      const place = column ? header.known.indexOf(column) + 1 : 0;
      throw fileError(`line ${row.line}${place ? `, column ${place}` : ""}: ${problemInWords(header.kind, error)}`);
    }
  });
}

/** Reads a table of moves or one of species. One bad cell refuses the whole file. */
export async function readCsv(given: FileContent): Promise<TableRead> {
  const file = contentOf(given, limits.bytes);
  const text = (typeof file === "string" ? file : decodeText(file)).replace(/^\uFEFF/, "").replace(/\r\r?\n|\r/g, "\n");
  if (text.trim() === "") throw fileError("is empty");
  if (text.startsWith("PK\x03\x04")) throw fileError("is a workbook or a zip; save the sheet as CSV");
  const header = await findHeader(text);
  const { kind, known, line, cells } = header;
  const repeated = known.findIndex((column, index) => column && known.indexOf(column) < index);
  if (repeated >= 0)
    throw fileError(`line ${line}, column ${repeated + 1}: ${known[repeated]?.heading} is there twice`);
  const rows = (await rowsOf(text, header.delimiter)).filter((row) => row.line > line);
  if (rows.length > limits.entries) throw fileError(`has more than the limit of ${limits.entries} ${kind}`);
  const unknownColumns = cells.filter((cell, index) => cell && !known[index]);
  return { moves: [], species: [], [kind]: designsIn(header, rows), unknownColumns };
}
