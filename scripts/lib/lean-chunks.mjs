// Takes dead code and tiny chunks out of the first download.

/** `web/lib/core.ts` hands each module its bytes, so Emscripten's own ways to download them are dead code. */
const withoutLoaders = (glue) =>
  glue
    .replaceAll("ENVIRONMENT_IS_WEB||ENVIRONMENT_IS_WORKER", "false")
    .replace('!binary&&typeof WebAssembly.instantiateStreaming=="function"', "false");

export function leanChunks() {
  return {
    name: "tuxcalc-lean-chunks",
    apply: "build",
    transform(code, id) {
      if (/\/dist\/core\/[\w-]+\.mjs$/.test(id)) return withoutLoaders(code);
      // `common-parts.ts` imports these without using them, which alone would not keep them in its chunk.
      if (/\/web\/lib\/(core|columns)\.ts$|\/web\/link\/duel\.ts$/.test(id))
        return { code, moduleSideEffects: "no-treeshake" };
      return undefined;
    },
  };
}
