import create, { type MainModule } from "#core/go";
import { type CoreLoader, coreLoader } from "../core.js";

export type Core = MainModule;

export const loadCore: CoreLoader<Core> = coreLoader(create, new URL("../../../dist/core/go.wasm", import.meta.url));
