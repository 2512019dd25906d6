import { createHash } from "node:crypto";
import { basename } from "node:path";
import { filesToOpen, readGates } from "./bundle-graph.mjs";
import { classicScript } from "./classic-script.mjs";

/** The rule sets whose dex is imported only once the generation is known. The last generation is the default. */
const generationsOf = { pokemon: [5, 6, 7, 8, 9], openmon: [9] };

export const isFirstScript = (fileName) => fileName.startsWith("assets/first-");

function firstFiles(bundle, gates) {
  const dexOf = (generation) =>
    Object.values(bundle).find(({ facadeModuleId }) => facadeModuleId === `\0virtual:pokemon-dex-${generation}`);
  const entries = Object.entries(filesToOpen(bundle, gates)).map(([name, files]) => {
    const dexes = generationsOf[name]?.map((generation) => [generation, basename(dexOf(generation).fileName)]);
    return [name, { files: files.map((file) => basename(file)), generations: dexes && Object.fromEntries(dexes) }];
  });
  return Object.fromEntries(entries);
}

/** A Vite plugin that puts `web/app/first-script.ts` before the page's own script, with each rule set's files in it. */
export function firstScript() {
  let gates;
  return {
    name: "tuxcalc-first-script",
    apply: "build",
    async buildStart() {
      gates = await readGates((specifier, importer) => this.resolve(specifier, importer));
    },
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const define = { FIRST_FILES: JSON.stringify(firstFiles(bundle, gates)) };
        const source = await classicScript("web/app/first-script.ts", "es2015", define);
        const fileName = `assets/first-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
        this.emitFile({ type: "asset", fileName, source });
        // Not deferred, which would make it wait for the stylesheet.
        const page = bundle["index.html"];
        page.source = page.source.replace('<script type="module"', `<script src="./${fileName}"></script>\n    $&`);
      },
    },
  };
}
