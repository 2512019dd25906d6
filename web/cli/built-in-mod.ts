import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ModInUse } from "../app/tuxemon/built-in-mod.js";
import type { ImportedMod } from "../lib/tuxemon/mod/types.js";
import { restampSite } from "./restamp.js";

function replaceIn(file: string, old: string, replacement: string): void {
  const text = readFileSync(file, "utf8");
  if (!text.includes(old)) throw new Error(`The package's site is damaged: ${old} is missing from it`);
  writeFileSync(file, text.replace(old, replacement));
}

/** Makes a mod's data the default of a fresh copy of the site, in the page and in the embed. */
export function buildModIn(folder: string, { mod: { name, mode }, data, report }: ImportedMod): void {
  const json = JSON.stringify({ mod: { name, mode }, data, report } satisfies ModInUse);
  const path = `assets/mod-${createHash("sha256").update(json).digest("hex").slice(0, 12)}.json`;
  writeFileSync(join(folder, path), json);
  replaceIn(join(folder, "index.html"), "<title>", `<meta name="tuxcalc-data" content="${path}" />\n    <title>`);
  replaceIn(join(folder, "embed.js"), "tuxcalc:no-built-in-data", path);
  restampSite(folder, [path]);
}
