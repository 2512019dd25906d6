import create from "#core/pokemon-early-light";
import { type CoreLoader, coreLoader } from "../../core.js";
import type { Core, WholeCore } from "../core.js";

/** Generations 1 to 4 have a pair of modules of their own, with the same calls as the later ones'. */
export const loadEarlyCore: CoreLoader<WholeCore> = coreLoader(
  async (compiled) => (await import("#core/pokemon-early")).default(compiled),
  new URL("../../../../dist/core/pokemon-early.wasm", import.meta.url),
);

export const loadLightEarlyCore: CoreLoader<Core> = coreLoader(
  create,
  new URL("../../../../dist/core/pokemon-early-light.wasm", import.meta.url),
);
