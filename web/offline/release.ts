import type { PageFiles } from "./page.js";

/** What the service worker and the mender know of their build. Addresses are relative to the site's folder. */
export interface Release {
  /** Changes whenever any file does. */
  id: string;
  /** The hash of each file that the page can ask for, by its address. */
  files: Record<string, string>;
  /** What index.html is made from, and by which it is told from another release's. */
  page: PageFiles;
  /** index.html as it was built. The host's copy may be another release's, a redirect, or have additions. */
  html: string;
}

/** What embed.js knows of its build. */
export interface EmbedRelease {
  /** The script that draws an element. */
  mount: string;
  /** The data of the mod that `tuxcalc site --mod` built in. */
  mod?: string;
}

export const workerFile = "sw.js";
export const menderFile = "mend.js";
export const embedFile = "embed.js";

/** Of a file's SHA-256, in hexadecimal. It has to catch accidents only. */
export const hashLength = 16;

/** A script's release is its first line, so that it can be read without running it, and rewritten without a bundler. */
export const withRelease = (owner: "self" | "import.meta", release: Release | EmbedRelease, code: string): string =>
  `${owner}.release = ${JSON.stringify(release)};\n${code}`;

export function splitRelease<Kind = Release>(script: string): { release: Kind; code: string } {
  const [line, json] = script.match(/^(?:self|import\.meta)\.release = ([^\n]*);\r?\n/) ?? [];
  if (!line || !json) throw new Error("The script does not start with Tuxcalc's release");
  return { release: JSON.parse(json), code: script.slice(line.length) };
}
