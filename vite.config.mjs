import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { dataModules } from "./scripts/lib/data-modules.mjs";
import { firstScript } from "./scripts/lib/first-script.mjs";
import { leanChunks } from "./scripts/lib/lean-chunks.mjs";
import { serviceWorker } from "./scripts/lib/offline-site.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const shared = {
  // Relative addresses let the site work from any sub-path.
  base: "./",
  plugins: [dataModules()],
  worker: { format: "es", plugins: () => [dataModules()] },
};

const offline = serviceWorker();

const site = {
  root: here("web/app"),
  plugins: [...shared.plugins, leanChunks(), firstScript(), offline.inSite],
  worker: { ...shared.worker, plugins: () => [...shared.worker.plugins(), offline.inWorker] },
  build: { outDir: here("dist/site"), emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  preview: { host: "127.0.0.1" },
};

// A build of its own, beside the site's files, so that it adds nothing to the page's download or to a host's <head>.
const embed = {
  root: here("web/embed"),
  build: {
    ...site.build,
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: {
      input: { embed: here("web/embed/element.ts"), frame: here("web/embed/embed.html") },
      output: { entryFileNames: ({ name }) => (name === "embed" ? "embed.js" : "assets/[name]-[hash].js") },
    },
  },
};

// Not Vite's library mode, which would inline the wasm as base64.
const lib = {
  build: {
    outDir: here("dist/lib"),
    assetsInlineLimit: 0,
    modulePreload: false,
    minify: false,
    rolldownOptions: {
      input: { index: here("web/lib/index.ts") },
      preserveEntrySignatures: "strict",
      output: { entryFileNames: "[name].js" },
    },
  },
};

/** A build for Node leaves `new URL(...)` alone, so this puts each wasm module beside the chunk that loads it. */
const wasmBesideChunks = {
  name: "wasm-beside-chunks",
  transform: (code) => code.replace(/(?<=new URL\(\s*")[./]+dist\/core\/(?=[\w-]+\.wasm")/g, "./"),
  generateBundle() {
    for (const name of readdirSync(here("dist/core")).filter((file) => file.endsWith(".wasm")))
      this.emitFile({ type: "asset", fileName: `assets/${name}`, source: readFileSync(here(`dist/core/${name}`)) });
  },
};

// Packages are bundled in, so that the command needs nothing installed.
const cli = {
  plugins: [...shared.plugins, wasmBesideChunks],
  ssr: { noExternal: true },
  build: {
    ssr: here("web/cli/main.ts"),
    outDir: here("dist/cli"),
    target: "node20",
    rolldownOptions: { output: { entryFileNames: "tuxcalc.js", postBanner: "#!/usr/bin/env node" } },
  },
};

const test = { test: { include: ["tests/lib/**/*.test.ts"], testTimeout: 120_000 } };

const bench = {
  test: { include: ["tests/bench/*.bench.mjs"], testTimeout: 0, fileParallelism: false, reporters: "verbose" },
};

export default defineConfig(({ mode }) => ({ ...shared, ...{ site, embed, lib, cli, test, bench }[mode] }));
