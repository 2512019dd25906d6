import { InputError, remarkWithField } from "../../input-error.js";
import { copyOf } from "../../plain-data.js";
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
import { limits, OverLimit, overLimit } from "./limits.js";
import { modFindings, modProblems } from "./remarks.js";
import { bytesOf, type ModSource, type OpenFile, openSource, type Progress } from "./sources.js";
import { modTables, subjectOf } from "./tables.js";
import type { ImportedMod, Mod, ModOptions, ModReport, ModTable, ModTables } from "./types.js";

const optionsSchema = is.record({
  name: is.optional(is.text()),
  mode: is.optional(is.oneOf(["extend", "replace"])),
  onProgress: is.optional(
    is.satisfying(
      (value) => typeof value === "function",
      () => modProblems.notFunction(),
    ),
  ),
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

async function readFiles(wanted: Wanted<OpenFile>[], skipped: Findings, progress: Progress): Promise<Contents> {
  const { mappings, names }: Contents = { mappings: new Map(), names: new Map() };
  let recordCount = 0;

  function gather(table: ModTable, path: string, records: unknown[]): void {
    recordCount += records.length;
    if (recordCount > limits.totalRecords)
      throw new OverLimit("The mod", overLimit.holdsTooMany({ things: "records", most: limits.totalRecords }));
    const bySlug = mappings.get(table) ?? new Map<string, unknown[]>();
    mappings.set(table, bySlug);
    if (records.length === 0) skipped.add(modFindings.emptyFile(), path);
    for (const [index, record] of records.entries()) {
      try {
        const slug = new read.Fields(record).need("slug", read.slug);
        if (!bySlug.get(slug)?.push(record)) bySlug.set(slug, [record]);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const reason = remarkWithField(error, `${error.field || "A record"} ${error.problem}`);
        skipped.add(reason, records.length > 1 ? `${path} (record ${index + 1})` : path);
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
      skipped.add(modFindings.unreadableFile({ detail: firstLine(error) }), file.path);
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
  const why = first && modProblems.noUsableRecord({ subject: first.subjects[0] ?? "", reason: first.reason });
  return new InputError(hasFiles ? name : "The mod", (hasFiles && why) || modProblems.noTables());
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
  // Both hold records of the base game, which the caller must not share.
  return { mod: copyOf(mod), data: copyOf(data), report };
}
