import type { Engine } from "../engine.js";
import type { GameCore, LightGameCore } from "./core.js";
import type { MonsterInput } from "./monster-input.js";

/** What each group of the game's calls is built from. */
export interface Context<Core extends LightGameCore = LightGameCore> extends Engine<Core> {
  readonly input: MonsterInput;
}

/** For the calls that a lazy `load` leaves out. */
export type WholeContext = Context<GameCore>;
