import type { MainModule as Whole } from "#core/tuxemon";
import create, { type MainModule as Light } from "#core/tuxemon-light";
import { type CoreLoader, coreLoader } from "../../core.js";

export type GameCore = Whole;
export type LightGameCore = Light;

/** Its script is fetched apart, since a page only compiles it. */
export const loadGameCore: CoreLoader<GameCore> = coreLoader(
  async (compiled) => (await import("#core/tuxemon")).default(compiled),
  new URL("../../../../dist/core/tuxemon.wasm", import.meta.url),
);

export const loadLightGameCore: CoreLoader<LightGameCore> = coreLoader(
  create,
  new URL("../../../../dist/core/tuxemon-light.wasm", import.meta.url),
);
