import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { dataModules } from "./scripts/lib/data-modules.mjs";
import { embedEntries, mountSource } from "./scripts/lib/embed.mjs";
import { cardChunks, firstLoadChunks } from "./scripts/lib/first-load.mjs";
import { manifestTables } from "./scripts/lib/manifests.mjs";
import { pageSources, sitePlugin } from "./scripts/lib/site.mjs";
import { standIns } from "./scripts/lib/stand-ins.mjs";
import { wasmModules } from "./scripts/lib/wasm-modules.mjs";
import { workerChunks } from "./scripts/lib/worker-chunks.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const shared = {
  // Relative addresses let the site work from any sub-path.
  base: "./",
  plugins: [dataModules(), manifestTables()],
  worker: { format: "es", plugins: () => [dataModules(), manifestTables()] },
};

const site = {
  root: here("web/app"),
  plugins: [dataModules(), manifestTables({ defersLaterParts: true }), sitePlugin()],
  build: {
    outDir: here("dist/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: { codeSplitting: { groups: [firstLoadChunks(here(`web/app/${pageSources.script}`))] } },
      input: { index: here(`web/app/${pageSources.script}`), site: here(`web/app/${pageSources.styles[0]}`) },
    },
  },
  preview: { host: "127.0.0.1" },
};

// A build of its own, beside the site's files, so that it adds nothing to the page's download or to a host's <head>.
const embed = {
  root: here("web/embed"),
  plugins: [...shared.plugins, embedEntries()],
  build: {
    ...site.build,
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: {
      input: { mount: mountSource },
      preserveEntrySignatures: "allow-extension",
      output: { codeSplitting: { groups: [cardChunks(mountSource)] } },
    },
  },
};

// For other people's bundlers: plain modules that name no file but each other, and have none of Vite's helpers.
const lib = {
  plugins: [
    ...shared.plugins,
    standIns(),
    wasmModules({ withFiles: true }),
    workerChunks([...shared.plugins, wasmModules()]),
  ],
  build: {
    outDir: here("dist/lib"),
    target: "es2022",
    minify: false,
    lib: { entry: { index: here("web/lib/index.ts"), embed: here("web/embed/element.ts") }, formats: ["es"] },
    rolldownOptions: { output: { chunkFileNames: "chunks/[name]-[hash].js" } },
  },
};

// Packages are bundled in, so that the command needs nothing installed.
const cli = {
  plugins: [...shared.plugins, wasmModules()],
  ssr: { noExternal: true },
  build: {
    ssr: here("web/cli/main.ts"),
    outDir: here("dist/cli"),
    target: "node20",
    rolldownOptions: {
      output: { entryFileNames: "tuxcalc.js", postBanner: "#!/usr/bin/env node" },
    },
  },
};

const test = { test: { include: ["tests/lib/**/*.test.ts"], testTimeout: 120_000, maxWorkers: "100%" } };

const packed = {
  test: {
    include: ["tests/package/*.test.ts"],
    globalSetup: "tests/package/install.ts",
    testTimeout: 180_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
  },
};

const bench = {
  test: { include: ["tests/bench/*.bench.mjs"], testTimeout: 0, fileParallelism: false, reporters: "verbose" },
};

export default defineConfig(({ mode }) => ({ ...shared, ...{ site, embed, lib, cli, test, packed, bench }[mode] }));
