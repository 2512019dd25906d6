import { fileError } from "../../json-file.js";
import { limits } from "./designs.js";
import { fileProblems } from "./remarks.js";

export interface Row {
  /** Where it starts in the file, from 1. */
  line: number;
  /** Without stray spaces, or empty cells at the end. */
  cells: string[];
}

const lineBreaksIn = (text: string): number => text.split("\n", limits.lines + 2).length - 1;

/** The rows that are not empty, up to the first `mostRows` of the file. Lines must end in `\n`. */
export async function rowsOf(text: string, delimiter: string, mostRows = 0): Promise<Row[]> {
  if (lineBreaksIn(text) > limits.lines) throw fileError(fileProblems.tooLong({ most: limits.lines }));
  const { default: Papa } = await import("papaparse");
  // Papa Parse takes a quote after a space for text, so those spaces go. Quoted cells are matched to be passed over.
  const snug = text.replace(new RegExp(`(^|[\\n${delimiter}]) {0,40}((?:"[^"]*"){1,99})`, "g"), "$1$2");
  const { data, errors } = Papa.parse<string[]>(snug, { delimiter, newline: "\n", preview: mostRows });
  const broken = mostRows ? undefined : errors[0]?.row;
  let next = 1;
  return data.flatMap((raw, index) => {
    const line = next;
    if (index === broken) throw fileError(fileProblems.openQuote({ line, column: raw.length }));
    if (raw.length > limits.columns) throw fileError(fileProblems.tooWide({ line, most: limits.columns }));
    next += 1 + lineBreaksIn(raw.join(""));
    const cells = raw.map((cell) => cell.replace(/\s+/g, " ").trim());
    while (cells.at(-1) === "") cells.pop();
    return cells.length > 0 ? [{ line, cells }] : [];
  });
}
