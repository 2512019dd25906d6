import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import template from "../app/index.html?raw";
import type { ModInUse } from "../app/tuxemon/built-in-mod.js";
import type { ImportedMod } from "../lib/tuxemon/mod/types.js";
import { readRelease, writeRelease } from "../offline/release-files.js";

/**
 * Makes a mod's data the default of a fresh copy of the site. The copy is a release of its own, written as the build
 * writes one. The address is not in a settings file, which each visit would have to ask for and each host to share.
 */
export function buildModIn(folder: string, { mod: { name, mode }, data, report }: ImportedMod): void {
  const json = JSON.stringify({ mod: { name, mode }, data, report } satisfies ModInUse);
  const mod = `assets/mod-${createHash("sha256").update(json).digest("hex").slice(0, 12)}.json`;
  writeFileSync(join(folder, mod), json);

  const { release, code } = readRelease(folder);
  const withMod = { ...release, shell: [...release.shell, mod], page: { ...release.page, mod } };
  writeRelease(folder, { release: withMod, template, code });

  // As in the service worker, a line of settings stands before code that is the same in every copy.
  const embed = join(folder, "embed.js");
  writeFileSync(embed, `import.meta.builtInMod = ${JSON.stringify(mod)};\n${readFileSync(embed, "utf8")}`);
}
