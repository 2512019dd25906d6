// For Node: the build and `tuxcalc site` both finish a site with these.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type PageFiles, renderPage } from "./page.js";
import { hashLength, menderFile, type Release, splitRelease, withRelease, workerFile } from "./release.js";

/** All that index.html, the service worker and the mender are made from. */
export interface SitePlan {
  /** The address of each file that the page can ask for. */
  files: string[];
  page: PageFiles;
  /** The text of web/app/index.html. */
  template: string;
  /** The code of the scripts that carry the release, by file. */
  scripts: Record<string, string>;
}

export const hashOf = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex").slice(0, hashLength);

export function readRelease(folder: string): { release: Release; scripts: SitePlan["scripts"] } {
  const read = (file: string): { release: Release; code: string } =>
    splitRelease(readFileSync(join(folder, file), "utf8"));
  const { release, code } = read(workerFile);
  return { release, scripts: { [workerFile]: code, [menderFile]: read(menderFile).code } };
}

/** Writes index.html and the `scripts`, once each of the `files` is in `folder`. */
export function writeRelease(folder: string, { files, page, template, scripts }: SitePlan): void {
  const hashes = [...files].sort().map((file) => [file, hashOf(readFileSync(join(folder, file.replace(/\?.*/, ""))))]);
  const contents = { files: Object.fromEntries(hashes), page, html: renderPage(template, page) };
  const release = { id: hashOf(JSON.stringify([contents, scripts])), ...contents };
  writeFileSync(join(folder, "index.html"), release.html);
  for (const [file, code] of Object.entries(scripts))
    writeFileSync(join(folder, file), withRelease("self", release, code));
}
