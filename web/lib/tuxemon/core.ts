import create, { type MainModule } from "#core/tuxemon";
import { coreLoader } from "../core.js";

export type Core = MainModule;

export const loadCore: () => Promise<Core> = coreLoader(
  create,
  new URL("../../../dist/core/tuxemon.wasm", import.meta.url),
);
