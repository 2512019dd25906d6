import { existsSync, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { plural } from "../lib/format.js";
import { importMod } from "../lib/index.js";
import { InputError } from "../lib/input-error.js";
import { checkEntryCount, limits, OverLimit } from "../lib/tuxemon/mod/limits.js";
import type { ImportedMod, ModFile, ModOptions } from "../lib/tuxemon/mod/types.js";
import { warn } from "./terminal.js";

/** Hidden folders and a Python environment hold nothing of the game, and many files. */
const isForeign = (folder: string, name: string): boolean =>
  name.startsWith(".") || (!name.includes(".") && existsSync(join(folder, name, "pyvenv.cfg")));

/** A zip, or the files under a folder, none of them read yet. */
export function modFilesAt(source: string): ModFile[] {
  if (!statSync(source, { throwIfNoEntry: false })) throw new InputError(source, "does not exist");
  const files: ModFile[] = [];
  let entries = 0;

  function visit(location: string, parts: string[]): void {
    checkEntryCount(source, entries++);
    const found = statSync(location, { throwIfNoEntry: false });
    if (found?.isFile()) {
      const arrayBuffer = async (): Promise<ArrayBuffer> => new Uint8Array(await readFile(location)).buffer;
      files.push({ path: parts.join("/"), content: { size: found.size, arrayBuffer } });
    } else if (found?.isDirectory()) {
      if (parts.length > limits.folderDepth) throw new OverLimit(source, `is over ${limits.folderDepth} folders deep`);
      for (const name of readdirSync(location))
        if (!isForeign(location, name)) visit(join(location, name), [...parts, name]);
    }
  }

  visit(source, [basename(resolve(source))]);
  return files;
}

/** Imports the mod of a `--mod` flag, and warns if any of it does not count. */
export async function modAt(source: string | string[], options?: ModOptions): Promise<ImportedMod> {
  let imported: ImportedMod;
  try {
    imported = await importMod([source].flat().flatMap(modFilesAt), options);
  } catch (error) {
    throw error instanceof InputError ? new InputError("--mod", error.message) : error;
  }
  const count = [...imported.report.skipped, ...imported.report.notes].flatMap(({ subjects }) => subjects).length;
  if (count > 0)
    warn([
      `--mod has ${plural(count, "part")} skipped or not modelled; see tuxcalc import ${[source].flat().join(" ")}`,
    ]);
  return imported;
}
