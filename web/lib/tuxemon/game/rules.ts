import { unwrap } from "../../core.js";
import { noted } from "../../remarks.js";
import { optional, parse, record } from "../../schema.js";
import { dataSchema } from "../data-option.js";
import { createEngine, type Engine } from "../engine.js";
import { attackCalls, currentTypes } from "./attack.js";
import { moveSchema } from "./battle/input.js";
import { matchupOf } from "./battle/matchup.js";
import { captureCalls } from "./capture.js";
import type { Context } from "./context.js";
import { type GameCore, loadGameCore } from "./core.js";
import { gameDuelCalls } from "./duel.js";
import { ivFinderCalls } from "./iv-finder.js";
import { type Monster, monsterInput } from "./monster-input.js";
import { thresholdCalls } from "./thresholds.js";
import { trainingCalls } from "./training.js";
import type { GameOptions, GameProfile, GameRules } from "./types.js";

export async function open(options: GameOptions = {}): Promise<GameRules> {
  const { data } = parse(record({ data: optional(dataSchema) }), options);
  return gameRules(createEngine(await loadGameCore(), data));
}

function profileOf(context: Context, monster: Monster): GameProfile {
  const { species, level, ivs, training, custom, core: figures } = monster;
  const terms = unwrap(context.core.gameProfile(figures));
  const { battleStats } = unwrap(context.core.gameStance(matchupOf(context, [monster, []], [monster, []]).core));
  return {
    name: species.name,
    types: currentTypes(monster),
    level,
    hp: monster.hp ?? terms.stats.hp,
    moves: context.movesOf(monster).map(({ name }) => name),
    ...noted(...context.revisionNotes(species.record)),
    shape: { ...species.shape },
    ivs,
    training,
    custom,
    coldFactors: figures.cold,
    warmFactors: figures.warm,
    battleStats,
    ...terms,
  };
}

export function gameRules(engine: Engine<GameCore>): GameRules {
  const { core, dex, chart } = engine;
  const input = monsterInput(engine, moveSchema(dex));
  const context = { ...engine, input };
  return {
    dex,
    stats: (monster) => unwrap(core.gameProfile(parse(input.monster, monster).core)).stats,
    profile: (monster) => profileOf(context, parse(input.monster, monster)),
    growth: (monster) => [...unwrap(core.gameGrowth(parse(input.monster, monster).core))],
    effectiveness: (attack, defence) => unwrap(core.gameEffectiveness(chart, ...engine.typePairs(attack, defence))),
    ...attackCalls(context),
    ...gameDuelCalls(context),
    ...trainingCalls(context),
    ...captureCalls(context),
    ...ivFinderCalls(context),
    ...thresholdCalls(context),
  };
}
