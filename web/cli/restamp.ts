import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { joinWorker, splitWorker, workerFile } from "../offline/release.js";

/**
 * Makes a changed copy of the site a release of its own, which also keeps `extraFiles` offline.
 * Call it after the last change to `folder`. The paths are relative to it, such as `assets/data-1a2b3c4d.json`.
 */
export function restampSite(folder: string, extraFiles: string[]): void {
  const read = (file: string): Buffer => readFileSync(join(folder, file));
  const { release, code } = splitWorker(read(workerFile).toString());
  const extras = extraFiles.map((file) => relative(folder, resolve(folder, file)).replaceAll(sep, "/"));
  const shell = [...new Set([...release.shell, ...extras])];
  const page = read("index.html").toString();

  const hash = createHash("sha256").update(JSON.stringify([page, code, shell, release.ruleSets]));
  for (const file of shell) hash.update(read(file));
  const id = hash.digest("hex").slice(0, 16);
  const pageMarks = shell.filter((file) => file.startsWith("assets/") && page.includes(file));
  writeFileSync(join(folder, workerFile), joinWorker({ ...release, id, shell, pageMarks }, code));
}
