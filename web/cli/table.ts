import { Command, Option } from "commander";
import { type Cell, toCsv, toWikitable } from "../lib/table-text.js";
import { readQuestion } from "./question.js";
import { questionCommand } from "./question-command.js";
import type { QuestionFlags } from "./settings.js";
import { type TableKind, tableKinds } from "./tables.js";
import { examples, printable, warn } from "./terminal.js";
import { guideTableCommand } from "./tuxemon/guide-table.js";

const writers = { wiki: toWikitable, csv: toCsv };

const printableCell = (cell: Cell): Cell => (typeof cell === "string" ? printable(cell) : cell);

const exampleOf = (name: string, kind: TableKind): string => `table ${name} ${kind.example}`;

function kindCommand(name: string, kind: TableKind): Command {
  return questionCommand(name, kind)
    .description(kind.description)
    .addOption(new Option("--format <name>", "wikitext or CSV").choices(Object.keys(writers)).default("wiki"))
    .addHelpText("after", examples(exampleOf(name, kind)))
    .action(async (words: string[], flags: QuestionFlags & { format: keyof typeof writers }) => {
      const { headings, rows, notes = [] } = kind.make(await readQuestion(kind, words, flags));
      const table = { headings: headings.map(printable), rows: rows.map((row) => row.map(printableCell)) };
      process.stdout.write(writers[flags.format](table));
      // On stderr, so that a bot gets the table alone.
      warn(notes.map((note) => `note: ${note}`));
    });
}

export const tableCommand: Command = new Command("table")
  .description("write a table as wikitext or CSV, or Tuxemon's guide for a wiki")
  .addHelpText(
    "after",
    examples(
      ...Object.entries(tableKinds).map(([name, kind]) => exampleOf(name, kind)),
      "table guide species rockitten",
    ),
  );

for (const [name, kind] of Object.entries(tableKinds)) tableCommand.addCommand(kindCommand(name, kind));
tableCommand.addCommand(guideTableCommand);
