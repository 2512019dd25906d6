// For Node: the build and `tuxcalc site` both finish a site with these.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { renderPage } from "./page.js";
import { joinWorker, type Release, splitWorker, workerFile } from "./release.js";

/** All that index.html and the service worker are made from. */
export interface SitePlan {
  release: Omit<Release, "id">;
  /** The text of web/app/index.html. */
  template: string;
  /** The service worker's code. */
  code: string;
}

export const readRelease = (folder: string): { release: Release; code: string } =>
  splitWorker(readFileSync(join(folder, workerFile), "utf8"));

/** Writes index.html and the service worker, once every file that the release names is in `folder`. */
export function writeRelease(folder: string, { release, template, code }: SitePlan): void {
  const page = renderPage(template, release.page);
  const hash = createHash("sha256").update(JSON.stringify([page, code, release.shell, release.ruleSets]));
  for (const file of release.shell) hash.update(readFileSync(join(folder, file)));
  writeFileSync(join(folder, "index.html"), page);
  writeFileSync(join(folder, workerFile), joinWorker({ ...release, id: hash.digest("hex").slice(0, 16) }, code));
}
