import { within } from "../../input-error.js";
import type { ViewLink } from "../../link/battle.js";
import { each, type Keys, readGroup, toNumber, under } from "../../link/keys.js";
import type { Scenario } from "../../link/scenario.js";
import { optional, parse } from "../../schema.js";
import { levelSchema } from "../input.js";
import { withFoes } from "../link.js";
import { maxLevel, stats } from "../vocabulary.js";
import { rewardMethods } from "./training.js";
import type { BattlesUntil, GameBattleGain, GameItemGain } from "./training-types.js";
import type { GameMonster, GameRules } from "./types.js";

const rewardKeys: Keys = {
  method: rewardMethods,
  experienceModifier: "number",
  ownModifier: "number",
  participants: "number",
  benched: "number",
  tookPart: "flag",
  lastHit: "flag",
  ownPart: "number",
  allParts: "number",
};
const itemKeys: Keys = { stat: stats, amount: "number" };

/** The Training view's questions, read from a link. */

function levelAt(scenario: Scenario, key: string): number | undefined {
  const text = scenario[key];
  return within(key, () => parse(optional(levelSchema), text === undefined ? text : toNumber(text)));
}

/** Without `until.level`, the next multiple of ten. */
export const targetLevel = (scenario: Scenario, monster: GameMonster): number =>
  levelAt(scenario, "until.level") ?? Math.min(maxLevel, monster.level - (monster.level % 10) + 10);

export function battleGain(scenario: Scenario, rules: GameRules, monster: GameMonster): GameBattleGain {
  const reward = readGroup(scenario, "reward", rewardKeys);
  return withFoes(scenario, (opponents) => rules.afterBattle({ monster, opponents, reward }));
}

export function battlesUntil(scenario: Scenario, rules: GameRules, monster: GameMonster): BattlesUntil {
  const question = {
    monster,
    reward: readGroup(scenario, "reward", rewardKeys),
    level: targetLevel(scenario, monster),
  };
  return withFoes(scenario, (opponents) => rules.battlesUntil({ ...question, opponents }));
}

export function itemGain(scenario: Scenario, rules: GameRules, monster: GameMonster): GameItemGain {
  const item = readGroup(scenario, "item", itemKeys) as { stat: string; amount?: number };
  return within("item", () => rules.afterItem({ monster, ...item }));
}

export const trainingLink: ViewLink<GameRules, GameMonster> = {
  keys: {
    ...under("reward", rewardKeys),
    ...under("item", itemKeys),
    "until.level": "number",
    "train.stat": stats,
    "train.level": "number",
  },
  defaults: {
    "reward.method": "default",
    ...each("reward", ["tookPart", "lastHit"], "true"),
    "item.stat": "melee",
    "train.stat": "speed",
  },
  checks: [
    battleGain,
    itemGain,
    (scenario) => levelAt(scenario, "until.level"),
    (scenario) => levelAt(scenario, "train.level"),
  ],
};
