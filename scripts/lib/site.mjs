// Finishes the site's build: the first script, index.html and the service worker.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { renderPage } from "../../web/offline/page.ts";
import { writeRelease } from "../../web/offline/release-files.ts";
import { BundleGraph } from "./bundle-graph.mjs";
import { classicScript } from "./classic-script.mjs";
import { firstFiles } from "./first-load.mjs";
import { moduleId, pagePart, readManifests, referencesIn, workerPart } from "./manifests.mjs";
import { root } from "./shell.mjs";

/** The sources that index.html names, in web/app. */
export const pageSources = { script: "main.tsx", imports: [], styles: ["styles/site.css"] };

/** For use offline: the `shell` that every rule set needs, and what each of the `ruleSets` adds. */
function offlineFiles(page, workers, named) {
  // The system fetches the larger icons itself, on installing.
  const unhashed = readdirSync(join(root, "web/app/public")).filter((file) => !file.endsWith(".png"));
  const common = [page, ...workers].flatMap((graph) => graph.files([graph.entry.module]));
  const shell = [...new Set([...named, ...common, ...unhashed])].sort();
  const filesOf = (graph, part) => graph.files(referencesIn(part).map(moduleId));
  const ruleSets = Object.entries(readManifests()).map(([name, manifest]) => {
    const files = new Set([
      page.asset(`${manifest.data.wasm}.wasm`),
      ...filesOf(page, { ...pagePart(manifest), api: manifest.api }),
      ...workers.flatMap((graph) => filesOf(graph, workerPart(manifest))),
    ]);
    return [name, [...files].filter((file) => !shell.includes(file)).sort()];
  });
  return { shell, ruleSets: Object.fromEntries(ruleSets) };
}

/** Vite plugins: `inPage` for the site's build and its development server, and `inWorker` for each Worker's build. */
export function sitePlugins() {
  const workers = [];
  let release;

  const inWorker = {
    name: "tuxcalc-worker-graph",
    generateBundle(_, bundle) {
      workers.push(new BundleGraph(this, bundle));
    },
  };
  const inPage = {
    name: "tuxcalc-site",
    transformIndexHtml: { order: "pre", handler: (template) => renderPage(template, pageSources) },
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const graph = new BundleGraph(this, bundle);
        const define = { FIRST_FILES: JSON.stringify(firstFiles(graph)) };
        const source = await classicScript("web/app/first-script.ts", "es2015", define);
        const firstScript = `assets/first-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
        this.emitFile({ type: "asset", fileName: firstScript, source });

        const [script, ...imports] = graph.scripts([graph.entry.module]);
        const page = { firstScript, script, imports, styles: [graph.asset("site.css")] };
        release = { ...offlineFiles(graph, workers, Object.values(page).flat()), page };
      },
    },
    async writeBundle({ dir }) {
      const template = readFileSync(join(root, "web/app/index.html"), "utf8");
      writeRelease(dir, { release, template, code: await classicScript("web/offline/service-worker.ts", "es2022") });
    },
  };
  return { inPage, inWorker };
}
