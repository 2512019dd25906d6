import { renamingFields, within } from "../../lib/input-error.js";
import { optional, parse } from "../../lib/schema.js";
import type { DesignMonster, DesignRules, ItemGain } from "../../lib/tuxemon/design/types.js";
import { levelSchema } from "../../lib/tuxemon/input.js";
import type { Trainer } from "../../lib/tuxemon/types.js";
import { stats } from "../../lib/tuxemon/vocabulary.js";
import { type BattleLink, battleLink, type ViewLink } from "../battle.js";
import { duelLink, everyoneLink } from "../duel.js";
import { each, type Keys, readGroup } from "../keys.js";
import type { Scenario } from "../scenario.js";
import { labLink } from "./lab.js";
import * as shared from "./shared.js";

export type DesignLink = BattleLink<DesignRules, DesignMonster>;

const itemKeys: Keys = { stat: "text", amount: "number", seed: "number" };
const wantKeys: Keys = Object.fromEntries(stats.map((stat) => [stat, "number"]));
const trainKeys: Keys = { stat: "text", level: "number" };

/** The Training view's questions, read from a link. */

export function itemGain(scenario: Scenario, rules: DesignRules, monster: DesignMonster): ItemGain {
  const item = readGroup(scenario, "item", itemKeys) as { stat: string; amount: number; seed: number };
  return within("item", () => rules.afterItem({ monster, ...item }));
}

export function levelForWanted(scenario: Scenario, rules: DesignRules, monster: DesignMonster): number | null {
  const wanted = {
    species: monster.species,
    subElement: monster.subElement,
    experience: readGroup(scenario, "want", wantKeys),
  };
  return renamingFields(
    (field) => field.replace("experience", "want"),
    () => rules.levelThatFits(wanted),
  );
}

export function trainers(scenario: Scenario, rules: DesignRules, monster: DesignMonster): Trainer[] {
  const question = readGroup(scenario, "train", trainKeys) as { stat: string; level?: number };
  return within("train", () => rules.trainers({ monster, ...question }));
}

const trainingLink: ViewLink<DesignRules, DesignMonster> = {
  keys: {
    "item.stat": stats,
    ...each("item", ["amount", "seed"], "number"),
    ...each("want", stats, "number"),
    "train.stat": stats,
    "train.level": "number",
  },
  defaults: {
    "item.stat": "melee",
    "item.amount": "10",
    "item.seed": "1",
    "want.melee": "40",
    "want.speed": "30",
    "train.stat": "speed",
  },
  checks: [
    (scenario, rules, monster) => shared.withFoes(scenario, (opponents) => rules.afterBattle({ monster, opponents })),
    itemGain,
    levelForWanted,
    (scenario) =>
      within("train.level", () => parse(optional(levelSchema), readGroup(scenario, "train", trainKeys).level)),
  ],
};

export function designLink(base: DesignRules): DesignLink {
  return battleLink<DesignRules, DesignMonster>({
    views: ["battle", "duel", "everyone", "lab", "stats", "training", "dex", "mods"],
    optionKeys: { damageDivisor: "number", tasteScope: ["stat", "base-term"] },
    monsterKeys: {
      ...shared.monsterKeys,
      ...each("experience", stats, "number"),
      ...each("subElement", stats, "number"),
    },
    speciesKeys: { ...each("stars", stats, "number"), lifeStage: "text", types: "list" },
    moveKeys: { ...shared.moveKeys, power: "percent", criticalChance: "percent" },
    fieldKeys: { multipliers: "numbers" },
    defaults: { ...shared.defaults, damageDivisor: "1", tasteScope: "stat", "move.power": "25" },
    sideDefaults: { level: "20", lifeStage: "middle", ...each("stars", stats, "3") },
    withOptions: base.withOptions,
    viewLinks: [shared.viewLink, duelLink, everyoneLink, labLink, trainingLink],
  });
}
