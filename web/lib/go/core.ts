import create, { type MainModule } from "#core/go";
import { coreLoader } from "../core.js";

export type Core = MainModule;

export const loadCore: () => Promise<Core> = coreLoader(create, new URL("../../../dist/core/go.wasm", import.meta.url));
