// Finishes the site's build: the first and last scripts, index.html, the service worker and the mender.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { renderPage } from "../../web/offline/page.ts";
import { menderFile, workerFile } from "../../web/offline/release.ts";
import { hashOf, writeRelease } from "../../web/offline/release-files.ts";
import { BundleGraph } from "./bundle-graph.mjs";
import { classicScript } from "./classic-script.mjs";
import { withExample } from "./example.mjs";
import { addCompileHints, firstFiles } from "./first-load.mjs";
import { root } from "./shell.mjs";

/** The sources that index.html names, in web/app. */
export const pageSources = { script: "main.tsx", imports: [], styles: ["styles/site.css"] };

const lastFile = "start.js";

/** A Vite plugin, for the site's build and its development server. */
export function sitePlugin() {
  let page;
  return {
    name: "tuxcalc-site",
    transformIndexHtml: { order: "pre", handler: (template) => renderPage(template, pageSources) },
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        addCompileHints(bundle);
        const graph = new BundleGraph(bundle);
        const define = { FIRST_FILES: JSON.stringify(firstFiles(graph)) };
        const source = await classicScript("web/app/first-script.ts", "es2015", define);
        // Among the hashed files, so that a later visit does not wait for the host to say that it is unchanged.
        const firstScript = `assets/first-${hashOf(source).slice(0, 8)}.js`;
        this.emitFile({ type: "asset", fileName: firstScript, source });
        const last = await classicScript("web/app/last-script.ts", "es2015");
        this.emitFile({ type: "asset", fileName: lastFile, source: last });

        const [script, ...imports] = graph.scripts([graph.entry.module]);
        page = {
          firstScript,
          lastScript: `${lastFile}?${hashOf(last)}`,
          script,
          imports,
          styles: [graph.asset("site.css")],
        };
      },
    },
    async writeBundle({ dir }) {
      const hashed = readdirSync(join(dir, "assets")).map((file) => `assets/${file}`);
      // The system fetches the larger icons itself, on installing.
      const unhashed = readdirSync(join(root, "web/app/public")).filter((file) => !file.endsWith(".png"));
      writeRelease(dir, {
        files: [page.lastScript, ...hashed, ...unhashed],
        page,
        template: await withExample(readFileSync(join(root, "web/app/index.html"), "utf8")),
        scripts: {
          [workerFile]: await classicScript("web/offline/service-worker.ts", "es2022"),
          [menderFile]: await classicScript("web/offline/mend.ts", "es2020"),
        },
      });
    },
  };
}
