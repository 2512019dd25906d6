// Bundlers agree on how to follow an import, but not on `new URL(file, import.meta.url)`. So outside the site, each
// wasm file is a lazy module of its own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

const prefix = "virtual:wasm/";
const address = /new URL\("[./]+\/dist\/core\/([\w-]+)\.wasm", import\.meta\.url\)/g;

const sourceOf = (bytes) => `
const text = atob("${bytes.toString("base64")}");
const bytes = new Uint8Array(text.length);
for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
export default bytes;
`;

/** A Vite plugin. `withFiles` also writes each file as it is, for the `wasm` option of `load`. */
export function wasmModules({ withFiles = false } = {}) {
  return {
    name: "tuxcalc-wasm-modules",
    enforce: "pre",
    transform: {
      filter: { id: /\/core\.ts$/ },
      handler: (code) => code.replace(address, `async () => (await import("${prefix}$1-wasm")).default`),
    },
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return undefined;
      const file = id.slice(prefix.length + 1).replace(/-wasm$/, ".wasm");
      const source = readFileSync(join(root, "dist", "core", file));
      if (withFiles) this.emitFile({ type: "asset", fileName: `wasm/${file}`, source });
      return sourceOf(source);
    },
  };
}
