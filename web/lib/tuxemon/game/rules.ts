import { createEngine, type Engine } from "../engine.js";
import { guideOf } from "../guide/index.js";
import { worldOf } from "../world/dex.js";
import { type GameCore, loadGameCore } from "./core.js";
import { challengeCalls } from "./fight/challenge.js";
import { gameDuelCalls } from "./fight/duel.js";
import { checkedOptions, contextOf, lightGameRules } from "./light-rules.js";
import type { GameOptions, GameRules } from "./types.js";

export async function open(options: GameOptions = {}): Promise<GameRules> {
  const { data } = checkedOptions(options);
  return gameRules(createEngine(await loadGameCore(), data));
}

/** The light rules, and all that a lazy `load` leaves out. */
export function gameRules(engine: Engine<GameCore>): GameRules {
  const context = contextOf(engine);
  return {
    ...lightGameRules(context),
    dex: worldOf(engine.dex),
    guide: guideOf(context),
    ...gameDuelCalls(context),
    ...challengeCalls(context),
  };
}
