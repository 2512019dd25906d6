// Starts everything that the first answer needs at once, before the page's own script has arrived.

import { nameKey } from "../lib/names.js";
import { startFetch } from "../lib/started-fetches.js";
import { parseLink, type Scenario } from "../link/scenario.js";
import { readPreference } from "../storage/preferences.js";

interface FirstFiles {
  files: string[];
  /** The data of each generation that a link can ask for. The last is the default. */
  generations?: Record<string, string>;
}

/** By rule set, with the default first; written in by the build. The names are relative to this script. */
declare const FIRST_FILES: Record<string, FirstFiles>;

const valueIn = (link: Scenario, key: string): string =>
  Object.entries(link).find(([written]) => nameKey(written) === key)?.[1] ?? "";

/** Reads the address as `followAddress` and `Session.open` will. */
function filesOfAddress(): string[] {
  const link = parseLink(location.hash);
  const asked = location.hash.length > 1 ? valueIn(link, "rules") : (readPreference("rules") ?? "");
  const ruleSets = Object.entries(FIRST_FILES);
  const [, { files, generations = {} }] =
    ruleSets.find(([name]) => nameKey(name) === nameKey(asked)) ?? (ruleSets[0] as [string, FirstFiles]);
  const data = Object.entries(generations);
  const chosen = data.find(([generation]) => generation === valueIn(link, "generation")) ?? data.pop();
  return chosen ? [chosen[1], ...files] : files;
}

try {
  for (const file of filesOfAddress()) {
    const { href } = new URL(file, (document.currentScript as HTMLScriptElement).src);
    if (file.endsWith(".wasm")) startFetch(href);
    else document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
} catch {
  // Only a head start is lost: the page asks for the same files, and says so if it cannot run.
}
