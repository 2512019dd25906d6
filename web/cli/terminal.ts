import type { TextTable } from "../lib/table-text.js";

/** All output goes through here, because a mod's names could otherwise send commands to the terminal. */

const controls = /[\p{Cc}\p{Bidi_Control}]/gu;

export const printable = (text: string): string => text.replace(controls, "?");

export function print(lines: readonly string[]): void {
  console.log(lines.map(printable).join("\n"));
}

/** `JSON.stringify` escapes only the first 32 control characters. */
export function printJson(value: object): void {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  console.log(JSON.stringify(value).replace(controls, escaped));
}

export function warn(lines: readonly string[]): void {
  for (const line of lines) console.error(`tuxcalc: ${printable(line)}`);
}

/** Indented and aligned: the first column to the left, and the others to the right. */
export function columns({ headings, rows }: TextTable): string[] {
  const all = [headings, ...rows].map((row) => row.map((cell) => String(cell ?? "")));
  const widths = headings.map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return all.map((row) => `  ${row.map(padded).join("  ")}`.trimEnd());
}

/** A title over its lines, or nothing if there are none. */
export const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];

/** For a command's `addHelpText("after", …)`. */
export const examples = (...commands: string[]): string =>
  section(
    "Examples:",
    commands.map((command) => `tuxcalc ${command}`),
  ).join("\n");
