import create, { type MainModule } from "#core/pokemon";
import { coreLoader } from "../core.js";

export type Core = MainModule;

export const loadCore: () => Promise<Core> = coreLoader(
  create,
  new URL("../../../dist/core/pokemon.wasm", import.meta.url),
);
