import create, { type MainModule } from "#core/tuxemon-design";
import { type CoreLoader, coreLoader } from "../../core.js";

export type DesignCore = MainModule;

export const loadDesignCore: CoreLoader<DesignCore> = coreLoader(
  create,
  new URL("../../../../dist/core/tuxemon-design.wasm", import.meta.url),
);
