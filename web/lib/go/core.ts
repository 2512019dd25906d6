import type { MainModule as Whole } from "#core/go";
import create, { type MainModule as Light } from "#core/go-light";
import { type CoreLoader, coreLoader } from "../core.js";

export type WholeCore = Whole;
/** The light module, or that much of the whole one. */
export type Core = Light;

/** Its script is fetched apart, since a page only compiles it. */
export const loadCore: CoreLoader<WholeCore> = coreLoader(
  async (compiled) => (await import("#core/go")).default(compiled),
  new URL("../../../dist/core/go.wasm", import.meta.url),
);

export const loadLightCore: CoreLoader<Core> = coreLoader(
  create,
  new URL("../../../dist/core/go-light.wasm", import.meta.url),
);
