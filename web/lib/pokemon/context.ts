import type { Step } from "../battle.js";
import type { Noted, Remark } from "../remarks.js";
import type { Core, WholeCore } from "./core.js";
import type { Downloads } from "./data.js";
import type { Edition } from "./encoder.js";
import type { Attack, Monster, Schemas } from "./input.js";
import type { PokemonMoveRecord } from "./records.js";
import type { PokemonDex } from "./types.js";
import type { Figures, Working } from "./words/working.js";

/** What generations 1 to 4 bring with them. */
export interface Era {
  start(): Promise<WholeCore>;
  startLight(): Promise<Core>;
  downloads: Downloads;
  workingText(edition: Edition, attack: Attack, working: Working, figures: Figures): { steps: Step[]; formula: string };
  monsterNotes(generation: number, monster: Monster): Remark[];
  attackNotes(generation: number, shared: Noted, attack: Attack, working: Working, figures: Figures): Noted;
  duelNotes(
    generation: number,
    shared: Remark[],
    sides: readonly { monster: Monster; moves: PokemonMoveRecord[] }[],
  ): Remark[];
}

/** What the calls of one loaded rule set share. */
export interface Context<Module extends Core = Core> {
  core: Module;
  edition: Edition;
  dex: PokemonDex;
  schemas: Schemas;
  era?: Era;
}
