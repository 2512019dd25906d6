// Starts everything that the first answer needs at once, before the page's own script has arrived.

import { nameKey } from "../lib/names.js";
import { startFetch } from "../lib/started-fetches.js";
import { parseLink } from "../link/scenario.js";
import { readPreference } from "../storage/preferences.js";

interface FirstFiles {
  files: string[];
  /** The first view's, and the other values of the link's `view` key, which need `laterParts` instead. */
  view: string[];
  laterParts: string[];
  otherViews: string[];
  /** The wasm and data that a key of the link chooses, such as a generation's. */
  choice?: { key: string; usual: string; files: Record<string, string[]> };
}

/** By rule set, with the default first; made from the manifests. The names are those in assets/. */
declare const FIRST_FILES: Record<string, FirstFiles>;

const named = <Value>(table: Record<string, Value>, name: string): Value | undefined =>
  Object.entries(table).find(([key]) => nameKey(key) === nameKey(name))?.[1];

/** Reads the address as `followAddress` and `Session.open` will. */
function filesOfAddress(): string[] {
  const ruleSets = FIRST_FILES;
  const link = parseLink(location.hash);
  const given = (key: string): string => named(link, key) ?? "";
  const rules = location.hash.length > 1 ? given("rules") : (readPreference("rules") ?? "");
  const { files, view, laterParts, otherViews, choice } =
    named(ruleSets, rules) ?? (Object.values(ruleSets)[0] as FirstFiles);
  const chosen = choice ? (named(choice.files, given(choice.key)) ?? (choice.files[choice.usual] as string[])) : [];
  return [...chosen, ...files, ...(otherViews.includes(nameKey(given("view"))) ? laterParts : view)];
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
