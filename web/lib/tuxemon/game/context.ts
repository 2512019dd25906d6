import type { Dataset } from "../dataset.js";
import type { Engine } from "../engine.js";
import type { GameCore, LightGameCore } from "./core.js";
import type { MonsterInput } from "./monster-input.js";

/** What each group of the game's calls is built from. */
export interface Context<Core extends LightGameCore = LightGameCore> extends Engine<Core> {
  readonly input: MonsterInput;
}

/** For the calls that a lazy `load` leaves out. */
export type WholeContext = Context<GameCore>;

/** By the dataset of the rules that each is behind. */
export const contexts: WeakMap<Dataset, Context> = new WeakMap();

/** For code that is fetched after the rules have loaded, such as one of the guide's entries. */
export const contextBehind = (rules: { dex: { data: Dataset } }): Context => contexts.get(rules.dex.data) as Context;
