import type { MainModule as Whole } from "#core/tuxemon-design";
import create, { type MainModule as Light } from "#core/tuxemon-design-light";
import { type CoreLoader, coreLoader } from "../../core.js";

export type DesignCore = Whole;
export type LightDesignCore = Light;

/** Its script is fetched apart, since a page only compiles it. */
export const loadDesignCore: CoreLoader<DesignCore> = coreLoader(
  async (compiled) => (await import("#core/tuxemon-design")).default(compiled),
  new URL("../../../../dist/core/tuxemon-design.wasm", import.meta.url),
);

export const loadLightDesignCore: CoreLoader<LightDesignCore> = coreLoader(
  create,
  new URL("../../../../dist/core/tuxemon-design-light.wasm", import.meta.url),
);
