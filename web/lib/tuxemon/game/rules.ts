import { unwrap } from "../../core.js";
import { entryOf, parse } from "../../schema.js";
import { type Engine, loadEngine } from "../engine.js";
import { captureCalls } from "./capture.js";
import { ivFinderCalls } from "./iv-finder.js";
import { monsterInput } from "./monster-input.js";
import { thresholdCalls } from "./thresholds.js";
import { trainingCalls } from "./training.js";
import type { GameMonster, GameOptions, GameRules } from "./types.js";

export async function open(options: GameOptions = {}): Promise<GameRules> {
  return gameRules(await loadEngine(options.data));
}

export function gameRules(engine: Engine): GameRules {
  const { core, dex } = engine;
  const input = monsterInput(engine, entryOf(dex.moves));
  const context = { ...engine, input };
  return {
    dex,
    stats: (monster: GameMonster) => unwrap(core.gameProfile(parse(input.monster, monster).core)).stats,
    growth: (monster: GameMonster) => [...unwrap(core.gameGrowth(parse(input.monster, monster).core))],
    ...trainingCalls(context),
    ...captureCalls(context),
    ...ivFinderCalls(context),
    ...thresholdCalls(context),
  } as unknown as GameRules;
}
