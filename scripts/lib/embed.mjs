// Finishes the embed's build. A browser may keep embed.js or embed.html after the host has deleted their release's
// hashed files, so each is built apart: it needs no such file to start, and no such file imports it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { embedFile, withRelease } from "../../web/offline/release.ts";
import { root } from "./shell.mjs";

const source = (file) => join(root, "web/embed", file);

/** The entry of the embed's hashed files. */
export const mountSource = source("mount.ts");

const buildApart = (options, rolldownOptions, plugins = []) =>
  build({
    configFile: false,
    root: source(""),
    base: "./",
    publicDir: false,
    logLevel: "warn",
    plugins,
    build: { modulePreload: false, ...options, rolldownOptions },
  });

async function elementScript(mount) {
  const builtMount = {
    name: "tuxcalc-built-mount",
    enforce: "pre",
    resolveId: (id) => (id === "./mount.js" ? { id: `./${mount}`, external: true } : null),
  };
  const options = { input: source("element.ts"), makeAbsoluteExternalsRelative: false };
  const { output } = await buildApart({ write: false }, options, [builtMount]);
  if (output.length > 1) throw new Error(`${embedFile} may import nothing later but mount.js`);
  return withRelease("import.meta", { mount }, output[0].code);
}

/** A Vite plugin. */
export const embedEntries = () => ({
  name: "tuxcalc-embed-entries",
  async writeBundle({ dir }, bundle) {
    const { fileName } = Object.values(bundle).find(({ facadeModuleId }) => facadeModuleId === mountSource);
    writeFileSync(join(dir, embedFile), await elementScript(fileName));
    const output = { entryFileNames: "embed-frame.js", assetFileNames: "embed-frame[extname]" };
    await buildApart({ outDir: dir, emptyOutDir: false }, { input: source("embed.html"), output });
  },
});
