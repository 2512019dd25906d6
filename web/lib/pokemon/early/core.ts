import create from "#core/pokemon-early";
import { type CoreLoader, coreLoader } from "../../core.js";
import type { WholeCore } from "../core.js";

/** Generations 1 to 4 have one module, with every call of the whole one. */
export const loadEarlyCore: CoreLoader<WholeCore> = coreLoader(
  create,
  new URL("../../../../dist/core/pokemon-early.wasm", import.meta.url),
);
