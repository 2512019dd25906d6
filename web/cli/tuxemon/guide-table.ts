import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Argument, Command, Option } from "commander";
import { plural } from "../../lib/format.js";
import { type GameRules, load } from "../../lib/index.js";
import { InputError, renamingFields } from "../../lib/input-error.js";
import type { Named } from "../../lib/names.js";
import { toNumber } from "../../lib/number-text.js";
import { modAt } from "../mod-files.js";
import { examples, print } from "../terminal.js";
import { checkPageSize, titlePatterns, wikiLinksOption, writePage } from "../wiki-output.js";
import { type EntryForm, placeForm, speciesForm, techniqueForm, trainerForm } from "./guide-pages.js";
import { csvList, type Entry, luaModule, type Sheet, wikiList, wikiPage } from "./guide-writers.js";

interface Kind {
  form: EntryForm<Entry>;
  all(rules: GameRules): readonly Named[];
  entry(rules: GameRules, name: string, level?: number): Entry;
}

const kinds = {
  species: {
    form: speciesForm,
    all: ({ dex }) => dex.species.all,
    entry: ({ guide }, name, level) => guide.species(name, { level }),
  },
  techniques: {
    form: techniqueForm,
    all: ({ dex }) => dex.moves.all,
    entry: ({ guide }, name) => guide.technique(name),
  },
  trainers: { form: trainerForm, all: ({ dex }) => dex.trainers.all, entry: ({ guide }, name) => guide.trainer(name) },
  places: { form: placeForm, all: ({ dex }) => dex.places.all, entry: ({ guide }, name) => guide.place(name) },
} satisfies Record<string, Kind>;

interface Flags {
  format: "wiki" | "lua" | "csv";
  wikiLinks?: string[];
  level?: number;
  mod?: string;
  part?: string;
  out?: string;
}

function partOf<Item>(items: readonly Item[], part = "1/1"): Item[] {
  const [index = 0, count = 0] = (part.match(/^(\d+)\/(\d+)$/) ?? []).slice(1).map(Number);
  if (index < 1 || index > count) throw new InputError("--part", "must be such as 2/3, for the second of three");
  return items.slice(Math.ceil(((index - 1) * items.length) / count), Math.ceil((index * items.length) / count));
}

function writePages(folder: string, sheet: Sheet): void {
  mkdirSync(folder, { recursive: true });
  for (const entry of sheet.entries) {
    const [name, text] = [`${encodeURIComponent(entry.slug)}.wiki`, wikiPage(sheet, entry)];
    writeFileSync(join(folder, name), text);
    checkPageSize(text, `split ${name} at its headings`);
  }
  print([`Wrote ${plural(sheet.entries.length, "page")} to ${folder}.`]);
}

async function run(kindName: keyof typeof kinds, name: string | undefined, flags: Flags): Promise<void> {
  const { format, level, mod, part, out, wikiLinks } = flags;
  if (level !== undefined && kindName !== "species") throw new InputError("--level", "applies only to species");
  if (out !== undefined && format !== "wiki") throw new InputError("--out", "needs --format wiki");
  if (wikiLinks && format === "csv") throw new InputError("--wiki-links", "has no bearing on CSV");
  if (part !== undefined && name !== undefined) throw new InputError("--part", "has no bearing on one entry");
  const links = titlePatterns(wikiLinks);
  const rules = await load("tuxemon", { data: mod === undefined ? undefined : (await modAt(mod)).data });
  const { form, all, entry }: Kind = kinds[kindName];
  const names = name === undefined ? partOf(all(rules), part).map(({ slug }) => slug) : [name];
  const entries = renamingFields(
    (field) => (field === "name" ? "<name>" : `--${field}`),
    () => names.map((each) => entry(rules, each, level)),
  );
  const { revision, mod: modName } = rules.dex.data;
  const source = modName
    ? `Tuxemon with the mod “${modName}”`
    : `Tuxemon’s development build of 2026, revision ${revision}`;
  const sheet = { form, entries, links, credit: `Figures of ${source}, written out by Tuxcalc.` };

  const remedy = "write it in parts, with --part 1/2 and --part 2/2";
  if (out !== undefined) writePages(out, sheet);
  else if (format === "csv") process.stdout.write(csvList(sheet));
  else if (format === "lua") writePage(luaModule(sheet), remedy);
  else if (name === undefined) writePage(wikiList(sheet), remedy);
  else writePage(wikiPage(sheet, entries[0] as Entry), "split it at its headings");
}

export const guideTableCommand: Command = new Command("guide")
  .description("Tuxemon's guide for a wiki: a page or a list with links, or a data module for Scribunto")
  .addArgument(new Argument("<kind>", "which entries").choices(Object.keys(kinds)))
  .argument("[name]", "one entry; all by default")
  .addOption(new Option("--format <name>", "wikitext, Lua or CSV").choices(["wiki", "lua", "csv"]).default("wiki"))
  .addOption(wikiLinksOption())
  .option("--level <n>", "of a species' stats (default: 20)", (text) => toNumber(text))
  .option("--mod <source>", "use a Tuxemon mod's folder or zip")
  .option("--part <i/n>", "only that share of the entries, for a page that would be too big")
  .option("--out <dir>", "write each entry's page, as SLUG.wiki, in place of the list")
  .addHelpText(
    "after",
    examples(
      "table guide species rockitten",
      "table guide places --wiki-links place=Location:{name}",
      "table guide species --format lua",
      "table guide trainers --out pages",
    ),
  )
  .action(run);
