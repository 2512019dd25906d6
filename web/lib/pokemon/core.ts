import create, { type MainModule } from "#core/pokemon";
import { type CoreLoader, coreLoader } from "../core.js";

export type Core = MainModule;

export const loadCore: CoreLoader<Core> = coreLoader(
  create,
  new URL("../../../dist/core/pokemon.wasm", import.meta.url),
);
