import type { InputError } from "../../input-error.js";
import { quoted } from "../../problems.js";
import { phrasebook } from "../../remarks.js";

type Written = { given: string };
type Place = { line: number; column: number };

/** What is wrong with a design or a cell. Each completes a sentence that starts with its field. */
export const designProblems = phrasebook({
  unclearNumber: ({ given }: Written) =>
    `is unclear, as ${quoted(given)} may be thousands or a decimal; write it like 1200 or 1.2`,
  unclearPercent: ({ given, small, large }: Written & { small: number; large: number }) =>
    `is unclear, as ${quoted(given)} may be ${small}% or ${large}%; write the percent sign`,
  notPercent: ({ given }: Written) => `must be a percentage, not ${quoted(given)}`,
  notYesOrNo: ({ given }: Written) => `must be yes or no, not ${quoted(given)}`,
  notLevelUp: ({ given }: Written) => `must be like “1 Tackle | 7 Ember”, not ${quoted(given)}`,
  notEffect: ({ given }: Written) =>
    `cannot have ${quoted(given)}; write effects like “10% burn | 30% flinch | self spa -2”`,
  longEffect: ({ most }: { most: number }) => `has an effect of over ${most} characters`,
  blankEffect: () => "does nothing; give it a status, a stage, a flinch or confusion, or remove it",
  barInName: () => "cannot have “|”, which separates names in a CSV file",
  rowOfTotals: () => "looks like a row of totals; delete the row, or give it a type",
  overLimit: ({ most, noun }: { most: number; noun: string }) => `would be over the limit of ${most} ${noun}`,
  nameTaken: ({ isByOtherTab }: { isByOtherTab: boolean }) =>
    `belongs to an entry ${isByOtherTab ? "that another tab has just changed" : "of yours"}; choose another, or cancel`,
});

/** What is wrong with a whole file. Each reads on from the file's name. */
export const fileProblems = phrasebook({
  emptyFile: () => "is empty",
  workbook: () => "is a workbook or a zip; save the sheet as CSV",
  noHeadings: ({ rows }: { rows: number }) =>
    `has no headings such as “Name, Type, Power” in its first ${rows} rows, between commas, semicolons or tabs`,
  unclearKind: ({ line }: { line: number }) =>
    `line ${line}: these may be moves or species; add a Power or an HP column`,
  noHeading: ({ line, column, given }: Place & Written) =>
    `line ${line}, column ${column}: ${quoted(given)} has no heading`,
  repeatedHeading: ({ line, column, heading }: Place & { heading: string }) =>
    `line ${line}, column ${column}: ${heading} is there twice`,
  openQuote: ({ line, column }: Place) => `line ${line}, column ${column}: a quote is not closed, or is misplaced`,
  tooMany: ({ most, noun }: { most: number; noun: string }) => `has more than the limit of ${most} ${noun}`,
  tooLong: ({ most }: { most: number }) => `is longer than the limit of ${most} lines`,
  tooWide: ({ line, most }: { line: number; most: number }) => `line ${line} is over the limit of ${most} columns`,
  overLimit: ({ most, noun }: { most: number; noun: string }) => `would go over the limit of ${most} ${noun}`,
  wrongFormat: ({ format }: { format: string }) => `is not a workshop file: its format must be “${format}”`,
  newerFile: () => "is from a newer version of Tuxcalc",
});

export type Objection = Pick<InputError, "field" | "problem" | "code" | "figures">;

/** A problem as a form or a table has it, where shares are percentages. */
export function inPercent({ code, figures: { most, step }, problem }: Objection): string {
  if (code !== "share") return problem;
  return `must be from 0% to ${Number(most) * 100}%${step ? `, in steps of ${Number(step) * 100}%` : ""}`;
}
