import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { InputError } from "../lib/input-error.js";

/** Lists the files that the last copy wrote: the only ones that the next may replace or remove. */
const listName = ".tuxcalc-files";

const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

function filesUnder(folder: string): string[] {
  return (readdirSync(folder, { recursive: true }) as string[])
    .filter((name) => name !== listName && statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"));
}

function writtenBefore(folder: string): string[] {
  const list = join(folder, listName);
  const names = exists(list) ? readFileSync(list, "utf8").split(/\r?\n/).filter(Boolean) : [];
  if (names.some((name) => name.split(/[/\\]/).includes("..")))
    throw new InputError(list, "names a file outside its folder");
  return names;
}

/** Copies a site into `folder`, in place of an earlier copy. It writes nothing if another file is in the way. */
export function copySite(source: string, folder: string): number {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new InputError(folder, "is a file, not a folder");
  const [names, earlier] = [filesUnder(source), writtenBefore(folder)];
  const foreign = names.find((name) => !earlier.includes(name) && exists(join(folder, name)));
  if (foreign)
    throw new InputError(join(folder, foreign), "is in the way, and tuxcalc did not write it; nothing was copied");

  const list = (files: string[]): void => writeFileSync(join(folder, listName), `${files.join("\n")}\n`);
  mkdirSync(folder, { recursive: true });
  // Listed first, so that a copy that was cut short can be run again.
  list([...new Set([...earlier, ...names])]);
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    // Removed first, in case it has become a link to another file.
    rmSync(join(folder, name), { force: true });
    copyFileSync(join(source, name), join(folder, name));
  }
  for (const name of earlier) if (!names.includes(name)) rmSync(join(folder, name), { force: true });
  list(names);
  return names.length;
}
