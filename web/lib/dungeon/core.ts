import create, { type MainModule } from "#core/dungeon";
import { type CoreLoader, coreLoader } from "../core.js";

export type DungeonCore = MainModule;

export const loadDungeonCore: CoreLoader<DungeonCore> = coreLoader(
  create,
  new URL("../../../dist/core/dungeon.wasm", import.meta.url),
);
