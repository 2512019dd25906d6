import * as v from "valibot";
import { InputError } from "../../input-error.js";
import { listOf } from "../../names.js";
import * as is from "../../schema.js";
import { decodeText } from "../../text-file.js";
import { baseData } from "../base-data.js";
import type { Dataset } from "../dataset.js";
import { applyMod } from "./apply.js";
import { convertTable } from "./convert.js";
import { namesIn, recordsIn } from "./documents.js";
import * as read from "./fields.js";
import { Findings } from "./findings.js";
import type { Wanted } from "./layout.js";
import { limits, OverLimit } from "./limits.js";
import { bytesOf, type ModSource, openSource, type Progress } from "./sources.js";
import { folders, modTables, subjectOf } from "./tables.js";
import type { ImportedMod, Mod, ModFile, ModOptions, ModReport, ModTable, ModTables } from "./types.js";

const optionsSchema = is.record({
  name: is.optional(is.text()),
  mode: is.optional(is.oneOf(["extend", "replace"])),
  onProgress: is.optional(v.function("must be a function")),
});

/** With every table and this many species, it is a game's whole `db` rather than an addition to one. */
const speciesOfWholeDb = 100;

/** Reports progress, and lets the page paint now and then. */
function pacing(onProgress: ModOptions["onProgress"]): Progress {
  let rested = Date.now();
  return async (step, done, total) => {
    onProgress?.({ step, done, total });
    if (Date.now() - rested < 40) return;
    await new Promise((resolve) => setTimeout(resolve));
    rested = Date.now();
  };
}

interface Contents {
  /** By table and slug, in the order read. */
  mappings: Map<ModTable, Map<string, unknown[]>>;
  names: Map<string, string>;
}

const firstLine = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/:?\n.*/s, "").slice(0, 200);

async function readFiles(wanted: Wanted<ModFile>[], skipped: Findings, progress: Progress): Promise<Contents> {
  const { mappings, names }: Contents = { mappings: new Map(), names: new Map() };
  let recordCount = 0;

  function gather(table: ModTable, path: string, records: unknown[]): void {
    recordCount += records.length;
    if (recordCount > limits.totalRecords)
      throw new OverLimit("The mod", `holds more than ${limits.totalRecords} records`);
    const bySlug = mappings.get(table) ?? new Map<string, unknown[]>();
    mappings.set(table, bySlug);
    if (records.length === 0) skipped.add("The file is empty", path);
    for (const [index, record] of records.entries()) {
      try {
        const slug = new read.Fields(record).need("slug", read.slug);
        if (!bySlug.get(slug)?.push(record)) bySlug.set(slug, [record]);
      } catch (error) {
        const { field, problem } = error as InputError;
        skipped.add(`${field || "A record"} ${problem}`, records.length > 1 ? `${path} (record ${index + 1})` : path);
      }
    }
  }

  for (const [index, { file, holds }] of wanted.entries()) {
    try {
      const text = decodeText(await bytesOf(file));
      if (holds === "names") for (const [slug, name] of namesIn(text)) names.set(slug, name);
      else gather(holds, file.path, recordsIn(file.path, text));
    } catch (error) {
      if (error instanceof OverLimit) throw error;
      skipped.add(`The file cannot be read: ${firstLine(error)}`, file.path);
    }
    await progress("reading", index + 1, wanted.length);
  }
  return { mappings, names };
}

function countsOf(mod: Mod, data: Dataset, refused: ReadonlySet<string>): ModReport["counts"] {
  return modTables.map((table) => {
    const ours = new Set(baseData[table].map(({ slug }) => slug));
    const loaded = mod.tables[table].filter(({ slug }) => !refused.has(subjectOf(table, slug)));
    const replaced = loaded.filter(({ slug }) => ours.has(slug)).length;
    return { table, added: loaded.length - replaced, replaced, total: data[table].length };
  });
}

function nothingLoaded(name: string, { skipped: [first] }: ModReport, hasFiles: boolean): InputError {
  const hint = `it needs .yaml or .json files in a folder named ${listOf(Object.values(folders), "or")}`;
  const why = hasFiles && first ? `${first.subjects[0]}: ${first.reason}` : hint;
  return new InputError(hasFiles ? name : "The mod", `has no record that can be used; ${why}`);
}

export async function importMod(source: ModSource, options: ModOptions = {}): Promise<ImportedMod> {
  const chosen = is.parse(optionsSchema, options);
  const progress = pacing(options.onProgress);
  const [unread, skipped, notes] = [new Findings(), new Findings(), new Findings()];
  const { name, wanted } = await openSource(source, unread, progress);
  const { mappings, names } = await readFiles(wanted, skipped, progress);

  const tables = Object.fromEntries(
    modTables.map((table) => [
      table,
      convertTable(table, mappings.get(table) ?? new Map(), baseData[table], { names, skipped, notes }),
    ]),
  ) as ModTables;
  const isWhole = tables.species.length >= speciesOfWholeDb && modTables.every((table) => tables[table].length > 0);
  const mod: Mod = {
    name: chosen.name || name || "Mod",
    mode: chosen.mode ?? (isWhole ? "replace" : "extend"),
    tables,
  };

  const unresolved = new Findings();
  const data = applyMod(baseData, mod, unresolved);
  const report = {
    counts: countsOf(mod, data, new Set(unresolved.list.flatMap(({ subjects }) => subjects))),
    skipped: [...skipped.list, ...unresolved.list, ...unread.list],
    notes: notes.list,
  };
  if (report.counts.every(({ added, replaced }) => added + replaced === 0))
    throw nothingLoaded(mod.name, report, wanted.length > 0);
  return { mod, data, report };
}
