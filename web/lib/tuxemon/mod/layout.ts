import type { Findings } from "./findings.js";
import { limits, OverLimit } from "./limits.js";
import { modFindings, modProblems } from "./remarks.js";
import { folders, modTables } from "./tables.js";
import type { ModTable } from "./types.js";

/** A file worth reading: a table's records, or the English names of things. */
export interface Wanted<File> {
  file: File;
  holds: ModTable | "names";
}

const tableIn = (folder: string | undefined): ModTable | undefined =>
  modTables.find((table) => folders[table] === folder);

const isClutter = (part: string): boolean => /^(\.[^.]|__macosx$|thumbs\.db$|desktop\.ini$)/.test(part);

export const partsOf = (path: string): string[] => path.split(/[\\/]/).filter((part) => part && part !== ".");

/** The files that the game would read, in the order that it would: its own `db`, then the mods'. */
export function selectFiles<File extends { path: string }>(files: readonly File[], skipped: Findings): Wanted<File>[] {
  const all = files
    .map((file) => ({ file, parts: partsOf(file.path.toLowerCase()) }))
    .filter(({ file, parts }) => !/[\\/]$/.test(file.path) && !parts.slice(-4).some(isClutter))
    .filter(({ parts }) => !parts.includes("__macosx"));
  const deep = all.find(({ parts }) => parts.length > limits.folderDepth + 1);
  if (deep) throw new OverLimit(deep.file.path.slice(0, 80), modProblems.foldersTooDeep({ most: limits.folderDepth }));

  // A checkout also has source folders named like tables, so a folder named `db` narrows the search.
  const hasDb = all.some(({ parts }) => parts.at(-3) === "db" && tableIn(parts.at(-2)));
  const wanted: (Wanted<File> & { order: string })[] = [];
  for (const { file, parts } of all) {
    const path = parts.join("/");
    const order = `${/(^|\/)mods\/tuxemon\//.test(path) ? 0 : 1}${path}`;
    const inDb = hasDb ? parts.slice(parts.lastIndexOf("db") + 1) : parts.slice(-2);
    const table = tableIn(inDb[0]);
    if (path.endsWith("en_us/lc_messages/base.po")) wanted.push({ file, holds: "names", order });
    else if (hasDb && !parts.includes("db")) continue;
    else if (!table) {
      if (/\.(ya?ml|json)$/.test(path))
        skipped.add(modFindings.otherTable(), inDb.length > 1 ? `${inDb[0]}/` : file.path);
    } else if (inDb.length > 2) skipped.add(modFindings.subfolder(), file.path);
    else if (/\.(yaml|json)$/.test(path)) wanted.push({ file, holds: table, order });
    else skipped.add(modFindings.otherExtension(), file.path);
  }
  return wanted.sort((a, b) => (a.order < b.order ? -1 : 1));
}
