import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import type { Dataset } from "../../lib/tuxemon/dataset.js";
import { modTables } from "../../lib/tuxemon/mod/tables.js";
import type { ImportedMod, ModFinding, ModMode } from "../../lib/tuxemon/mod/types.js";
import { modFilesAt } from "../mod-files.js";
import { examples, print, section } from "../terminal.js";

const findingLines = (findings: ModFinding[]): string[] =>
  findings.map(({ reason, subjects }) => `${reason}: ${subjects.join(", ")}`);

function reportLines({ mod, report }: ImportedMod): string[] {
  return [
    `${mod.name} ${mod.mode}s the base game.`,
    ...report.counts.map(
      ({ table, added, replaced, total }) => `  ${table}: ${added} new, ${replaced} replaced, ${total} in all`,
    ),
    ...section("Skipped", findingLines(report.skipped)),
    ...section("Not modelled", findingLines(report.notes)),
  ];
}

const leadingKeys = ["slug", "name"];

function inFixedOrder(record: object): object {
  const keys = new Set([...leadingKeys, ...Object.keys(record).sort()]);
  return Object.fromEntries([...keys].map((key) => [key, record[key as keyof object]]));
}

/** One record to a line, with its keys in a fixed order, so that a change in the game is a small diff. */
function writeData(folder: string, data: Dataset, revision: string): void {
  mkdirSync(folder, { recursive: true });
  for (const table of [...modTables, "items", "balls"] as const) {
    const lines = data[table].map((record) => JSON.stringify(inFixedOrder(record)));
    writeFileSync(join(folder, `${table}.json`), `[\n${lines.join(",\n")}\n]\n`);
  }
  writeFileSync(join(folder, "about.json"), `{ "revision": ${JSON.stringify(revision)} }\n`);
}

export const importCommand: Command = new Command("import")
  .description("read a Tuxemon mod or game checkout, and report what it holds")
  .argument("<source>", "a folder or a zip")
  .option("--out <dir>", "write the data files, as in data/tuxemon")
  .option("--revision <name>", "the revision that --out records (default: the source's name)")
  .addOption(
    new Option("--mode <mode>", "add to the base game, or stand in for it (default: a whole db replaces)").choices([
      "extend",
      "replace",
    ]),
  )
  .addHelpText("after", examples("import my-mod.zip", "import ../Tuxemon --out data/tuxemon"))
  .action(async (source: string, { out, revision, mode }: { out?: string; revision?: string; mode?: ModMode }) => {
    const { importMod } = await import("../../lib/tuxemon/mod/import.js");
    const imported = await importMod(modFilesAt(source), { mode });
    if (out) writeData(out, imported.data, revision ?? imported.mod.name);
    print(reportLines(imported));
  });
