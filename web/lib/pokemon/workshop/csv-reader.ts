import { InputError, within } from "../../input-error.js";
import { contentOf, type FileContent, fileError } from "../../json-file.js";
import { nameKey } from "../../names.js";
import { decodeText } from "../../text-file.js";
import { isNone } from "./cells.js";
import { type Column, columnOf, columns, problemInWords, typeless } from "./columns.js";
import { type Row, rowsOf } from "./csv-rows.js";
import { type Design, type Designs, type Kind, kinds, limits, listChecker, unfenced } from "./designs.js";
import { designProblems, fileProblems } from "./remarks.js";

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
      if (lead === 0) throw fileError(fileProblems.unclearKind({ line: row.line }));
      return best;
    }
  }
  throw fileError(fileProblems.noHeadings({ rows: mostRowsToHeader }));
}

/** An empty cell keeps the type that `From` has in its place, and `none` is no second type. */
function typesIn([first, second]: (string | undefined)[], hasBase: boolean): (string | null)[] {
  const kept = hasBase ? [null] : [];
  return [first, second].flatMap((cell, place): (string | null)[] =>
    cell === undefined ? kept : place > 0 && isNone(cell) ? [] : [cell],
  );
}

function givenIn({ known, kind }: Header, { cells }: Row): Record<string, unknown> {
  const given: Record<string, unknown> = {};
  known.forEach((column, index) => {
    const text = cells[index];
    if (!column || !text) return;
    const value = within(column.path, () => column.codec.read(text));
    const [key, part] = column.path.split(".") as [string, string?];
    if (key === "type" && nameKey(text) === typeless) given.types = [];
    else given[key] = part ? Object.assign(given[key] ?? (key === "types" ? [] : {}), { [part]: value }) : value;
  });
  if (kind === "species" && given.types) given.types = typesIn(given.types as string[], given.from !== undefined);
  // A sheet's sums would otherwise pass for a move, which needs only a name and a power.
  const isSums =
    /^(grand |sub)?totals?:?$/i.test(String(given.name)) &&
    !(given.from || given.type || given.types || given.category);
  if (isSums) throw new InputError("name", designProblems.rowOfTotals());
  return given;
}

function designsIn(header: Header, rows: Row[]): Design[] {
  const check = listChecker(header.kind);
  return rows.map((row) => {
    const stray = row.cells.findIndex((cell, index) => cell && !header.cells[index]);
    if (stray >= 0) {
      throw fileError(fileProblems.noHeading({ line: row.line, column: stray + 1, given: row.cells[stray] as string }));
    }
    try {
      return check(givenIn(header, row));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const column = columnOf(header.kind, error.field);
      const place = column ? header.known.indexOf(column) + 1 : 0;
      const text = `line ${row.line}${place ? `, column ${place}` : ""}: ${problemInWords(header.kind, error)}`;
      const figures = { ...error.figures, line: row.line, ...(place > 0 && { column: place }) };
      throw fileError({ code: error.code, figures, text });
    }
  });
}

/** Reads a table of moves or one of species. One bad cell refuses the whole file. */
export async function readCsv(given: FileContent): Promise<TableRead> {
  const file = contentOf(given, limits.bytes);
  const decoded = typeof file === "string" ? file : decodeText(file);
  const text = unfenced(decoded.replace(/^\uFEFF/, "").replace(/\r\r?\n|\r/g, "\n"));
  if (text.trim() === "") throw fileError(fileProblems.emptyFile());
  if (text.startsWith("PK\x03\x04")) throw fileError(fileProblems.workbook());
  const header = await findHeader(text);
  const { kind, known, line, cells } = header;
  const repeated = known.findIndex((column, index) => column && known.indexOf(column) < index);
  if (repeated >= 0)
    throw fileError(
      fileProblems.repeatedHeading({ line, column: repeated + 1, heading: known[repeated]?.heading as string }),
    );
  const rows = (await rowsOf(text, header.delimiter)).filter((row) => row.line > line);
  if (rows.length > limits.entries) throw fileError(fileProblems.tooMany({ most: limits.entries, noun: kind }));
  const unknownColumns = cells.filter((cell, index) => cell && !known[index]);
  return { moves: [], species: [], [kind]: designsIn(header, rows), unknownColumns };
}
