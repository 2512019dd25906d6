import { createHash } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { restampSite } from "../../web/cli/restamp.ts";
import { joinWorker, workerFile } from "../../web/offline/release.ts";
import { filesByRuleSet, readGates } from "./bundle-graph.mjs";
import { root } from "./shell.mjs";

/** Bundles `file` as one script that is not a module. */
async function classicScript(file, target) {
  const { output } = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { write: false, target, rolldownOptions: { input: join(root, file), output: { format: "iife" } } },
  });
  return output[0].code;
}

/** A Vite plugin that puts the guard before the page's own script. */
export function startGuard() {
  let fileName;
  return {
    name: "tuxcalc-start-guard",
    apply: "build",
    async buildStart() {
      const source = await classicScript("web/app/start-guard.ts", "es2015");
      fileName = `assets/guard-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
      this.emitFile({ type: "asset", fileName, source });
    },
    transformIndexHtml: {
      order: "post",
      handler: (html) => html.replace('<script type="module"', `<script defer src="./${fileName}"></script>\n    $&`),
    },
  };
}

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
      const textOf = ({ fileName, code, source }) =>
        /\.(js|css|html)$/.test(fileName) ? Buffer.from(code ?? source).toString() : "";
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
