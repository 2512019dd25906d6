import { join } from "node:path";
import { build } from "vite";
import { root } from "./shell.mjs";

/** Bundles `file` as one script that is not a module. `define` gives the source text of its constants. */
export async function classicScript(file, target, define) {
  const { output } = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    define,
    build: {
      write: false,
      target,
      rolldownOptions: {
        input: join(root, file),
        output: { format: "iife" },
        // A package that is imported for another function's sake must leave nothing behind.
        treeshake: { moduleSideEffects: (id) => !id.includes("node_modules") },
      },
    },
  });
  return output[0].code;
}
