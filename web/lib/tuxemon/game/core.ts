import create, { type MainModule } from "#core/tuxemon";
import { type CoreLoader, coreLoader } from "../../core.js";

export type GameCore = MainModule;

export const loadGameCore: CoreLoader<GameCore> = coreLoader(
  create,
  new URL("../../../../dist/core/tuxemon.wasm", import.meta.url),
);
