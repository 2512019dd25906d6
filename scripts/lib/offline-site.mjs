import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { restampSite } from "../../web/cli/restamp.ts";
import { joinWorker, workerFile } from "../../web/offline/release.ts";
import { filesByRuleSet, readGates } from "./bundle-graph.mjs";
import { classicScript } from "./classic-script.mjs";
import { isFirstScript } from "./first-script.mjs";
import { root } from "./shell.mjs";

/** Vite plugins that write the service worker: one for the site's build, and one for its Worker's. */
export function serviceWorker() {
  const workerChunks = [];
  const chunksOf = (bundle) =>
    Object.values(bundle)
      .filter(({ type }) => type === "chunk")
      .map(({ fileName, isEntry, facadeModuleId, moduleIds, imports, dynamicImports }) =>
        structuredClone({ fileName, isEntry, facadeModuleId, moduleIds, imports, dynamicImports }),
      );
  let gates;

  const inWorker = {
    name: "tuxcalc-worker-graph",
    generateBundle: (_, bundle) => void workerChunks.push(...chunksOf(bundle)),
  };
  const inSite = {
    name: "tuxcalc-service-worker",
    apply: "build",
    async buildStart() {
      gates = await readGates((specifier, importer) => this.resolve(specifier, importer));
    },
    async writeBundle({ dir }, bundle) {
      // The first script names the files of every rule set, and needs none of them.
      const textOf = ({ fileName, code, source }) =>
        /\.(js|css|html)$/.test(fileName) && !isFirstScript(fileName) ? Buffer.from(code ?? source).toString() : "";
      const texts = new Map(Object.values(bundle).map((file) => [file.fileName, textOf(file)]));
      const chunks = [...workerChunks, ...chunksOf(bundle)];
      const { shell, ruleSets } = filesByRuleSet({ entry: "index.html", texts, chunks, gates });
      // The system fetches the larger icons itself, on installing.
      const unhashed = readdirSync(join(root, "web/app/public")).filter((file) => !file.endsWith(".png"));
      const release = { shell: [...shell.filter((file) => file !== "index.html"), ...unhashed], ruleSets };
      const code = await classicScript("web/offline/service-worker.ts", "es2022");
      writeFileSync(join(dir, workerFile), joinWorker(release, code));
      restampSite(dir, []);
    },
  };
  return { inSite, inWorker };
}
