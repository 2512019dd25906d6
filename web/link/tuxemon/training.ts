import { within } from "../../lib/input-error.js";
import type { Named } from "../../lib/names.js";
import { toNumber } from "../../lib/number-text.js";
import { entryOf, optional, parse } from "../../lib/schema.js";
import { evolutionsByLevel } from "../../lib/tuxemon/game/evolving.js";
import { opponentKinds, rewardMethods } from "../../lib/tuxemon/game/training.js";
import type { BattlesUntil, GameBattleGain, GameItemGain } from "../../lib/tuxemon/game/training-types.js";
import type { GameMonster, LightGameRules } from "../../lib/tuxemon/game/types.js";
import { levelSchema } from "../../lib/tuxemon/input.js";
import { maxLevel, stats } from "../../lib/tuxemon/vocabulary.js";
import type { BattleTopic } from "../battle.js";
import { each, type Keys, readGroup, under } from "../keys.js";
import type { Scenario } from "../scenario.js";
import { withFoes } from "./shared.js";

const rewardKeys: Keys = {
  from: opponentKinds,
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

/** What the monster can become by levelling up. */
export function evolutionsOf({ dex }: LightGameRules, { species }: GameMonster): Named[] {
  const ways = evolutionsByLevel(dex, typeof species === "string" ? dex.species.find(species) : undefined);
  return ways.flatMap((way) => way.at(-1)?.species ?? []);
}

/** `until.evolveInto` outlasts a change of monster, and counts only while it is in the monster's line. */
export function evolutionOf(scenario: Scenario, rules: LightGameRules, monster: GameMonster): string | undefined {
  const key = "until.evolveInto";
  const wanted = within(key, () => parse(optional(entryOf(rules.dex.species)), scenario[key]));
  return evolutionsOf(rules, monster).find(({ slug }) => slug === wanted?.slug)?.slug;
}

export function battleGain(scenario: Scenario, rules: LightGameRules, monster: GameMonster): GameBattleGain {
  const reward = readGroup(scenario, "reward", rewardKeys);
  return withFoes(scenario, (opponents) => rules.afterBattle({ monster, opponents, reward }));
}

export function battlesUntil(scenario: Scenario, rules: LightGameRules, monster: GameMonster): BattlesUntil {
  const question = {
    monster,
    reward: readGroup(scenario, "reward", rewardKeys),
    level: targetLevel(scenario, monster),
    evolveInto: evolutionOf(scenario, rules, monster),
  };
  return withFoes(scenario, (opponents) => rules.battlesUntil({ ...question, opponents }));
}

export function itemGain(scenario: Scenario, rules: LightGameRules, monster: GameMonster): GameItemGain {
  const item = readGroup(scenario, "item", itemKeys) as { stat: string; amount?: number };
  return within("item", () => rules.afterItem({ monster, ...item }));
}

export const training: BattleTopic<LightGameRules, GameMonster> = {
  keys: {
    foes: "text",
    ...under("reward", rewardKeys),
    ...under("item", itemKeys),
    "until.level": "number",
    "until.evolveInto": "text",
    "train.stat": stats,
    "train.level": "number",
  },
  defaults: {
    foes: "spighter:20",
    "reward.from": "wild",
    "reward.method": "default",
    ...each("reward", ["tookPart", "lastHit"], "true"),
    "item.stat": "melee",
    "train.stat": "speed",
  },
  check(scenario, rules, monster) {
    battleGain(scenario, rules, monster);
    itemGain(scenario, rules, monster);
    evolutionOf(scenario, rules, monster);
    for (const key of ["until.level", "train.level"]) levelAt(scenario, key);
  },
};
