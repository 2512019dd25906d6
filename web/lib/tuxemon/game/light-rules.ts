import { unwrap } from "../../core.js";
import { noted } from "../../remarks.js";
import { optional, parse, record } from "../../schema.js";
import { dataSchema } from "../data-option.js";
import { createEngine, type Engine } from "../engine.js";
import { attackCalls, currentTypes } from "./attack.js";
import { moveSchema } from "./battle/input.js";
import { matchupOf } from "./battle/matchup.js";
import { captureCalls } from "./capture.js";
import { type Context, contexts } from "./context.js";
import { type LightGameCore, loadLightGameCore } from "./core.js";
import { ivFinderCalls } from "./iv-finder.js";
import { type Monster, monsterInput } from "./monster-input.js";
import { thresholdCalls } from "./thresholds.js";
import { trainingCalls } from "./training.js";
import type { GameOptions, GameProfile, LightGameRules } from "./types.js";

export const checkedOptions = (options: GameOptions): GameOptions =>
  parse(record({ data: optional(dataSchema) }), options);

export async function open(options: GameOptions = {}): Promise<LightGameRules> {
  const { data } = checkedOptions(options);
  return lightGameRules(contextOf(createEngine(await loadLightGameCore(), data)));
}

export const contextOf = <Core extends LightGameCore>(engine: Engine<Core>): Context<Core> => ({
  ...engine,
  input: monsterInput(engine, moveSchema(engine.dex)),
});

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

export function lightGameRules(context: Context): LightGameRules {
  const { core, dex, chart, input } = context;
  contexts.set(dex.data, context);
  return {
    dex,
    stats: (monster) => unwrap(core.gameProfile(parse(input.monster, monster).core)).stats,
    profile: (monster) => profileOf(context, parse(input.monster, monster)),
    growth: (monster) => [...unwrap(core.gameGrowth(parse(input.monster, monster).core))],
    effectiveness: (attack, defence) => unwrap(core.gameEffectiveness(chart, ...context.typePairs(attack, defence))),
    ...attackCalls(context),
    ...trainingCalls(context),
    ...captureCalls(context),
    ...ivFinderCalls(context),
    ...thresholdCalls(context),
  };
}
