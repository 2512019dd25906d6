import { existsSync } from "node:fs";
import { Command, Option } from "commander";
import { plural } from "../../lib/format.js";
import { type DiffInput, type GameRules, importMod, load, loadDiff } from "../../lib/index.js";
import { InputError, renamingFields } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import { usualEffort } from "../../lib/tuxemon/diff/comparison.js";
import { modFilesAt } from "../mod-files.js";
import { finish } from "../progress.js";
import { examples, printJson, warn } from "../terminal.js";
import { titlePatterns, wikiLinksOption, writePage, writeText } from "../wiki-output.js";

interface Flags extends DiffInput {
  format: "text" | "wiki";
  wikiLinks?: string[];
  json?: boolean;
  fights: boolean;
  all?: boolean;
}

const builtIn = "built-in";

async function open(source: string): Promise<GameRules> {
  if (source === builtIn) return load("tuxemon");
  const parts = existsSync(source) ? [source] : source.split(",");
  const { data, report } = await importMod(parts.flatMap(modFilesAt));
  const count = report.skipped.flatMap(({ subjects }) => subjects).length;
  if (count > 0)
    warn([
      `${source} has ${plural(count, "part")} skipped, which may show as changes; see tuxcalc import ${parts.join(" ")}`,
    ]);
  return load("tuxemon", { data });
}

async function run(first: string, second: string | undefined, flags: Flags): Promise<void> {
  const { format, wikiLinks, json, fights, all, ...input } = flags;
  if (wikiLinks && format !== "wiki") throw new InputError("--wiki-links", "needs --format wiki");
  const links = titlePatterns(wikiLinks);
  const { diffFigures, diffSteps, patchNotes } = await loadDiff();
  const [before, after] =
    second === undefined ? [await open(builtIn), await open(first)] : [await open(first), await open(second)];
  const found = fights
    ? renamingFields(
        (field) => `--${field.replace(/\.\d+$/, "")}`,
        () => finish(diffSteps(before, after, input)),
      )
    : diffFigures(before, after);
  if (json) printJson(found);
  else if (format === "text") writeText(patchNotes(found, { all }));
  else writePage(patchNotes(found, { format, links, all }), "split it at its headings");
}

const number = (text: string): number | string => toNumber(text);

const forFights = (flags: string, description: string): Option => new Option(flags, description).conflicts("fights");

export const diffCommand: Command = new Command("diff")
  .description("compare two Tuxemon checkouts or mods: the figures, the matchups and the trainer fights")
  .usage("[before] <after> [options]")
  .argument(
    "<before>",
    `a folder, a zip, several joined by commas, or ${builtIn}; alone, it is the after, and ${builtIn} the before`,
  )
  .argument("[after]", "the same")
  .addOption(new Option("--format <name>", "text or wikitext").choices(["text", "wiki"]).default("text"))
  .addOption(new Option("--json", "print the result as JSON").conflicts(["format", "all"]))
  .addOption(wikiLinksOption())
  .addOption(forFights("--level <n>", "of both monsters in a matchup (default: 20)").argParser(number))
  .addOption(
    forFights("--party <species,…>", "the reference party against trainers (default: six starters)").argParser((text) =>
      text.split(","),
    ),
  )
  .addOption(
    forFights("--effort <share>", `from 0.0001 to 1, which solves every pair (default: ${usualEffort})`).argParser(
      number,
    ),
  )
  .addOption(forFights("--seed <n>", "for sampled fights (default: 1)").argParser(number))
  .option("--no-fights", "compare only the figures")
  .option("--all", "list every species and fight that moved, not ten each way")
  .addHelpText(
    "after",
    examples(
      "diff my-mod.zip",
      "diff ../Tuxemon-old ../Tuxemon --format wiki --effort 0.5",
      "diff old.zip built-in --no-fights",
    ),
  )
  .action(run);
