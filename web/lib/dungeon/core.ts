import create, { type MainModule } from "#core/dungeon";
import { coreLoader } from "../core.js";

export type DungeonCore = MainModule;

export const loadDungeonCore: () => Promise<DungeonCore> = coreLoader(
  create,
  new URL("../../../dist/core/dungeon.wasm", import.meta.url),
);
