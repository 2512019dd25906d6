import type { Findings } from "./findings.js";
import { limits, OverLimit } from "./limits.js";
import { modFindings, modProblems } from "./remarks.js";
import { type DbTable, dbFolders, dbTables } from "./tables.js";

/** A file worth reading. A script is a map's or a campaign's events, and `devices` has the balls' figures. */
export interface Wanted<File> {
  file: File;
  holds: DbTable | "names" | "map" | "script" | "devices" | "sprite";
}

const tableIn = (folder: string | undefined): DbTable | undefined =>
  dbTables.find((table) => dbFolders[table] === folder);

/** What a file outside `db` holds. */
function otherContent(path: string): Wanted<unknown>["holds"] | undefined {
  if (path.endsWith("en_us/lc_messages/base.po")) return "names";
  if (/(^|(^|\/)maps\/)[^/]+\.tmx$/.test(path)) return "map";
  if (/(^|\/)maps\/[^/]+\.yaml$/.test(path)) return "script";
  if (/(^|\/)capture_devices\.yaml$/.test(path)) return "devices";
  return /(^|\/)sprites\/battle\/[^/]+-(front|sheet)\.png$/.test(path) ? "sprite" : undefined;
}

const isClutter = (part: string): boolean => /^(\.[^.]|__macosx$|thumbs\.db$|desktop\.ini$)/.test(part);

export const partsOf = (path: string): string[] => path.split(/[\\/]/).filter((part) => part && part !== ".");

export const stemOf = (path: string): string => (partsOf(path.toLowerCase()).at(-1) ?? "").replace(/\.\w+$/, "");

/** The files that the game would read, in the order that it would: its own `db`, then the mods'. */
export function selectFiles<File extends { path: string }>(
  files: readonly File[],
  skipped: Findings,
  withSprites: boolean,
): Wanted<File>[] {
  const all = files
    .map((file) => ({ file, parts: partsOf(file.path.toLowerCase()) }))
    .filter(({ file, parts }) => !/[\\/]$/.test(file.path) && !parts.slice(-4).some(isClutter))
    .filter(({ parts }) => !parts.includes("__macosx"));
  const deep = all.find(({ parts }) => parts.length > limits.folderDepth + 1);
  if (deep) throw new OverLimit(deep.file.path.slice(0, 80), modProblems.foldersTooDeep({ most: limits.folderDepth }));

  // A checkout also has source folders named like tables, so a folder named `db` narrows the search.
  const hasDb = all.some(({ parts }) => parts.at(-3) === "db" && tableIn(parts.at(-2)));
  // And its tests have maps and records of their own.
  const hasGame = all.some(({ parts }) => parts.slice(-5, -2).join("/") === "mods/tuxemon/db");
  const wanted: (Wanted<File> & { order: string })[] = [];
  for (const { file, parts } of all) {
    if (hasGame && parts.includes("tests") && !parts.includes("mods")) continue;
    const path = parts.join("/");
    const order = `${/(^|\/)mods\/tuxemon\//.test(path) ? 0 : 1}${path}`;
    const inDb = hasDb ? parts.slice(parts.lastIndexOf("db") + 1) : parts.slice(-2);
    const table = tableIn(inDb[0]);
    const holds = otherContent(path);
    if (holds === "sprite" && !withSprites) continue;
    if (holds) wanted.push({ file, holds, order });
    else if (path.endsWith(".tmx")) skipped.add(modFindings.strayMap(), file.path);
    else if (hasDb && !parts.includes("db")) continue;
    else if (!table) {
      if (/\.(ya?ml|json)$/.test(path))
        skipped.add(modFindings.otherTable(), inDb.length > 1 ? `${inDb[0]}/` : file.path);
    } else if (inDb.length > 2) skipped.add(modFindings.subfolder(), file.path);
    else if (/\.(yaml|json)$/.test(path)) wanted.push({ file, holds: table, order });
    else skipped.add(modFindings.otherExtension(), file.path);
  }
  return wanted.sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order));
}
