import type { PageFiles } from "./page.js";

/** What the service worker knows of the build that it belongs to. Paths are relative to the site's folder. */
export interface Release {
  /** Changes whenever any file does. */
  id: string;
  /** What every rule set needs, apart from the page itself. */
  shell: string[];
  /** What each rule set adds. */
  ruleSets: Record<string, string[]>;
  /** What index.html is made from, and by which it is told from another release's. */
  page: PageFiles;
}

export const workerFile = "sw.js";

const opening = "self.release = ";

/** The release is the script's first line, so that it can be rewritten without a bundler. */
export const joinWorker = (release: Release, code: string): string => `${opening}${JSON.stringify(release)};\n${code}`;

export function splitWorker(script: string): { release: Release; code: string } {
  const end = script.indexOf(";\n");
  if (!script.startsWith(opening) || end < 0) throw new Error(`${workerFile} is not Tuxcalc's service worker`);
  return { release: JSON.parse(script.slice(opening.length, end)), code: script.slice(end + 2) };
}
