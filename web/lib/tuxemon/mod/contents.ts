import { InputError, remarkWithField } from "../../input-error.js";
import { decodeText } from "../../text-file.js";
import { recordsIn } from "./documents.js";
import * as read from "./fields.js";
import type { Findings } from "./findings.js";
import { stemOf, type Wanted } from "./layout.js";
import { limits, OverLimit, overLimit } from "./limits.js";
import { modFindings, modProblems } from "./remarks.js";
import { bytesOf, type OpenFile, type Progress } from "./sources.js";
import { spriteOf } from "./sprites.js";
import { type DbTable, dbTables } from "./tables.js";
import type { ModSprite } from "./types.js";
import { eventsIn, type MapEvent, type MapFile } from "./world/events.js";

/** What a mod's files hold, parsed but not yet converted. */
export interface Contents {
  /** By table and slug, in the order read. */
  mappings: Record<DbTable, Map<string, unknown[]>>;
  /** The files and records that gave no slug, by what they should have held. */
  lost: Map<Wanted<unknown>["holds"], string[]>;
  names: Map<string, string>;
  /** By file name, without the extension, as are the scripts. */
  maps: Map<string, MapFile>;
  scripts: Map<string, MapEvent[]>;
  devices: Map<string, unknown>;
  sprites: Map<string, ModSprite>;
  /** The encounter tables that came as JSON. */
  tablesOf2025: Set<string>;
}

const firstLine = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/:?\n.*/s, "").slice(0, 200);

/** Until late 2024 an effect was one string, and the same names meant other things. */
function refuseOldLayout(path: string, fields: read.Fields): void {
  const effect = fields.get("effects", (list) => [list].flat().find((each) => typeof each === "string"));
  if (typeof effect === "string") throw new OverLimit(path, modProblems.effectsAsText({ effect }));
}

export async function readFiles(wanted: Wanted<OpenFile>[], skipped: Findings, progress: Progress): Promise<Contents> {
  const contents: Contents = {
    mappings: Object.fromEntries(dbTables.map((table) => [table, new Map()])) as Contents["mappings"],
    ...{ lost: new Map(), names: new Map(), maps: new Map(), scripts: new Map(), devices: new Map() },
    ...{ sprites: new Map(), tablesOf2025: new Set() },
  };
  let recordCount = 0;

  function lose(holds: Wanted<unknown>["holds"], subject: string): void {
    if (!contents.lost.get(holds)?.push(subject)) contents.lost.set(holds, [subject]);
  }

  function gather(table: DbTable, path: string, records: unknown[]): void {
    recordCount += records.length;
    if (recordCount > limits.totalRecords)
      throw new OverLimit("The mod", overLimit.holdsTooMany({ things: "records", most: limits.totalRecords }));
    const bySlug = contents.mappings[table];
    if (records.length === 0) skipped.add(modFindings.emptyFile(), path);
    for (const [index, record] of records.entries()) {
      try {
        const fields = new read.Fields(record);
        refuseOldLayout(path, fields);
        const slug = fields.need("slug", read.slug);
        if (!bySlug.get(slug)?.push(record)) bySlug.set(slug, [record]);
        if (table === "encounters" && /\.json$/i.test(path)) contents.tablesOf2025.add(slug);
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof OverLimit) throw error;
        const subject = records.length > 1 ? `${path} (record ${index + 1})` : path;
        skipped.add(remarkWithField(error, `${error.field || "A record"} ${error.problem}`), subject);
        lose(table, subject);
      }
    }
  }

  // Outside the files' `try`, so that a failed download is not blamed on a file.
  const needs = (kind: string): boolean => wanted.some(({ holds }) => holds === kind);
  const [tmx, catalogue] = await Promise.all([
    needs("map") ? import("./world/tmx.js") : undefined,
    needs("names") ? import("./catalogue.js") : undefined,
  ]);

  function take({ file: { path }, holds }: Wanted<OpenFile>, bytes: Uint8Array): void {
    const stem = stemOf(path);
    if (holds === "sprite") {
      contents.sprites.set(stem.replace(/-(front|sheet)$/, ""), spriteOf(bytes, stem.endsWith("-sheet")));
      return;
    }
    const text = decodeText(bytes);
    if (text.trim() === "" && ["names", "map", "script", "devices"].includes(holds))
      skipped.add(modFindings.emptyFile(), path);
    else if (holds === "names") for (const entry of catalogue?.namesIn(path, text) ?? []) contents.names.set(...entry);
    else if (holds === "map") contents.maps.set(stem, tmx?.readTmx(path, text) as MapFile);
    else if (holds === "script") contents.scripts.set(stem, recordsIn(path, text).flatMap(eventsIn));
    else if (holds === "devices") {
      const devices = read.entries((slug) => (device) => contents.devices.set(read.slug(slug), device));
      read.layered(recordsIn(path, text)).get("items", devices);
    } else gather(holds, path, recordsIn(path, text));
  }

  for (const [index, each] of wanted.entries()) {
    try {
      take(each, await bytesOf(each.file));
    } catch (error) {
      if (error instanceof OverLimit) throw error;
      skipped.add(modFindings.unreadableFile({ detail: firstLine(error) }), each.file.path);
      lose(each.holds, each.file.path);
    }
    await progress("reading", index + 1, wanted.length);
  }
  return contents;
}
