// No way of naming a Worker's script suits every bundler. So the package has the Worker's chunks as text, each in a
// lazy module, and web/package links them in the Worker.
import { join } from "node:path";
import { build } from "vite";
import { classicScript } from "./classic-script.mjs";
import { root } from "./shell.mjs";

const table = "virtual:worker-chunks";
const prefix = "virtual:worker-chunk/";

async function buildChunks(plugins) {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins,
    build: {
      write: false,
      target: "es2022",
      lib: { entry: { worker: join(root, "web/app/work/worker.ts") }, formats: ["es"] },
      rolldownOptions: { output: { minify: true, chunkFileNames: "worker-[name].js" } },
    },
  });
  return new Map(output.map((chunk) => [chunk.fileName, chunk]));
}

/** A chunk gets its address only once those of its imports are written into it. */
function refuseCycles(chunks, name, path = []) {
  if (path.includes(name)) throw new Error(`The Worker's chunks import each other: ${[...path, name].join(", ")}`);
  for (const each of chunks.get(name).imports) refuseCycles(chunks, each, [...path, name]);
}

function linkable({ code, imports, dynamicImports }) {
  const lazily = (call, name) => (dynamicImports.includes(name) ? `importChunk("${name}")` : call);
  return { imports, code: code.replace(/\bimport\(["`]\.\/([^"`]+)["`]\)/g, lazily) };
}

/** A Vite plugin that makes `virtual:worker-chunks`. `plugins` build the Worker. */
export function workerChunks(plugins) {
  let chunks;
  return {
    name: "tuxcalc-worker-chunks",
    resolveId: (id) => (id === table || id.startsWith(prefix) ? `\0${id}` : undefined),
    async load(id) {
      if (id.startsWith(`\0${prefix}`))
        return `export default ${JSON.stringify(linkable(chunks.get(id.slice(prefix.length + 1))))};`;
      if (id !== `\0${table}`) return undefined;
      chunks = await buildChunks(plugins);
      for (const name of chunks.keys()) refuseCycles(chunks, name);
      const entries = [...chunks.keys()].map((name) => `"${name}": () => import("${prefix}${name}")`);
      const linker = await classicScript("web/package/linker.ts", "es2022");
      return `export const chunks = {${entries}};\nexport const linker = ${JSON.stringify(linker)};`;
    },
  };
}
