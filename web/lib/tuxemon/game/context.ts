import type { Engine } from "../engine.js";
import type { GameCore } from "./core.js";
import type { MonsterInput } from "./monster-input.js";

/** What each group of the game's calls is built from. */
export interface Context extends Engine<GameCore> {
  readonly input: MonsterInput;
}
