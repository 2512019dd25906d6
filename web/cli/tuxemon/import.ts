import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import type { Dataset } from "../../lib/tuxemon/dataset.js";
import { modTables } from "../../lib/tuxemon/mod/tables.js";
import type { ImportedMod, ModFinding, ModMode } from "../../lib/tuxemon/mod/types.js";
import type { WorldTables } from "../../lib/tuxemon/world/records.js";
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
    ...(report.found ?? []).map(({ what, count }) => `  ${what}: ${count}`),
    ...section("Skipped", findingLines(report.skipped)),
    ...section("Not modelled", findingLines(report.notes)),
  ];
}

/** Any other keys follow in the order of the alphabet. */
const leadingKeys: Record<string, string> = {
  trainers: "slug name npc place format party experienceModifier prizePerLevel bag variant unlisted numberInRun",
  places: "slug name campaign map order indoors",
  encounters: "places table scripted species rate minLevel maxLevel time experienceModifier chance per",
  evolutions: "species into level conditions",
};

function inFixedOrder(table: string, record: object): object {
  const keys = new Set([...(leadingKeys[table] ?? "slug name").split(" "), ...Object.keys(record).sort()]);
  return Object.fromEntries([...keys].map((key) => [key, record[key as keyof object]]));
}

/** One record to a line, so that a change in the game is a small diff. */
function writeTable(folder: string, table: string, records: readonly object[]): void {
  mkdirSync(folder, { recursive: true });
  const lines = records.map((record) => JSON.stringify(inFixedOrder(table, record)));
  writeFileSync(join(folder, `${table}.json`), `[\n${lines.join(",\n")}\n]\n`);
}

function writeData(folder: string, data: Dataset, world: WorldTables, revision: string): void {
  for (const table of [...modTables, "items", "balls"] as const) writeTable(folder, table, data[table]);
  for (const [table, records] of Object.entries(world)) writeTable(join(folder, "world"), table, records);
  writeFileSync(join(folder, "about.json"), `{ "revision": ${JSON.stringify(revision)} }\n`);
}

export const importCommand: Command = new Command("import")
  .description("read a Tuxemon mod or game checkout, and report what it holds")
  .argument("<source...>", "folders or zips, which are read as one")
  .option("--out <dir>", "write the data files, as in data/tuxemon")
  .option("--revision <name>", "the revision that --out records (default: the source's name)")
  .addOption(
    new Option("--mode <mode>", "add to the base game, or stand in for it (default: a whole db replaces)").choices([
      "extend",
      "replace",
    ]),
  )
  .addHelpText("after", examples("import my-mod.zip", "import ../Tuxemon --out data/tuxemon"))
  .action(async (sources: string[], { out, revision, mode }: { out?: string; revision?: string; mode?: ModMode }) => {
    const { importMod } = await import("../../lib/tuxemon/mod/import.js");
    const { worldTables } = await import("../../lib/tuxemon/world/tables.js");
    const imported = await importMod(sources.flatMap(modFilesAt), { mode });
    if (out) writeData(out, imported.data, worldTables(imported.data), revision ?? imported.mod.name);
    print(reportLines(imported));
  });
