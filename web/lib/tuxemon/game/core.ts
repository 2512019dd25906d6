import create, { type MainModule } from "#core/tuxemon";
import { coreLoader } from "../../core.js";

export type GameCore = MainModule;

export const loadGameCore: () => Promise<GameCore> = coreLoader(
  create,
  new URL("../../../../dist/core/tuxemon.wasm", import.meta.url),
);
