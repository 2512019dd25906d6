import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import template from "../app/index.html?raw";
import type { ModInUse } from "../app/tuxemon/built-in-mod.js";
import type { ImportedMod } from "../lib/tuxemon/mod/types.js";
import { type EmbedRelease, embedFile, splitRelease, withRelease } from "../offline/release.js";
import { hashOf, readRelease, writeRelease } from "../offline/release-files.js";

/**
 * Makes a mod's data the default of a fresh copy of the site. The copy is a release of its own, written as the build
 * writes one. The address is not in a settings file, which each visit would have to ask for and each host to share.
 */
export function buildModIn(folder: string, { mod: { name, mode, sprites = {} }, data, report }: ImportedMod): void {
  // Each picture is a file beside the data, so that the first answer waits for none.
  const pictures = Object.entries(sprites).map(([slug, sprite]) => {
    const address = `sprite-${hashOf(sprite.address)}.png`;
    writeFileSync(join(folder, "assets", address), Buffer.from(sprite.address.replace(/^.*,/, ""), "base64"));
    return [slug, { ...sprite, address }] as const;
  });
  const json = JSON.stringify({
    mod: { name, mode, sprites: Object.fromEntries(pictures) },
    data,
    report,
  } satisfies ModInUse);
  const mod = `assets/mod-${hashOf(json)}.json`;
  writeFileSync(join(folder, mod), json);

  const { release, scripts } = readRelease(folder);
  const files = [
    ...Object.keys(release.files),
    mod,
    ...new Set(pictures.map(([, { address }]) => `assets/${address}`)),
  ];
  writeRelease(folder, { files, page: { ...release.page, mod }, template, scripts });

  const embed = splitRelease<EmbedRelease>(readFileSync(join(folder, embedFile), "utf8"));
  writeFileSync(join(folder, embedFile), withRelease("import.meta", { ...embed.release, mod }, embed.code));
}
