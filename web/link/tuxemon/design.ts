import { renamingFields, within } from "../../lib/input-error.js";
import { optional, parse } from "../../lib/schema.js";
import type { DesignMonster, ItemGain, LightDesignRules } from "../../lib/tuxemon/design/types.js";
import { levelSchema } from "../../lib/tuxemon/input.js";
import type { Trainer } from "../../lib/tuxemon/types.js";
import { stats } from "../../lib/tuxemon/vocabulary.js";
import { attackReads, type BattleLink, type BattleTopic, battleLink } from "../battle.js";
import { bestAgainstRandom, bestPlayViews } from "../duel.js";
import { each, type Keys, readGroup } from "../keys.js";
import type { Scenario } from "../scenario.js";
import { labView } from "./lab.js";
import * as shared from "./shared.js";

export type DesignLink = BattleLink<LightDesignRules, DesignMonster>;

const itemKeys: Keys = { stat: "text", amount: "number", seed: "number" };
const wantKeys: Keys = Object.fromEntries(stats.map((stat) => [stat, "number"]));
const trainKeys: Keys = { stat: "text", level: "number" };

/** The Training view's questions, read from a link. */

export function itemGain(scenario: Scenario, rules: LightDesignRules, monster: DesignMonster): ItemGain {
  const item = readGroup(scenario, "item", itemKeys) as { stat: string; amount: number; seed: number };
  return within("item", () => rules.afterItem({ monster, ...item }));
}

export function levelForWanted(scenario: Scenario, rules: LightDesignRules, monster: DesignMonster): number | null {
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

export function trainers(scenario: Scenario, rules: LightDesignRules, monster: DesignMonster): Trainer[] {
  const question = readGroup(scenario, "train", trainKeys) as { stat: string; level?: number };
  return within("train", () => rules.trainers({ monster, ...question }));
}

const training: BattleTopic<LightDesignRules, DesignMonster> = {
  keys: {
    foes: "text",
    "item.stat": stats,
    ...each("item", ["amount", "seed"], "number"),
    ...each("want", stats, "number"),
    "train.stat": stats,
    "train.level": "number",
  },
  defaults: {
    foes: "spighter:20",
    "item.stat": "melee",
    "item.amount": "10",
    "item.seed": "1",
    "want.melee": "40",
    "want.speed": "30",
    "train.stat": "speed",
  },
  check(scenario, rules, monster) {
    shared.withFoes(scenario, (opponents) => rules.afterBattle({ monster, opponents }));
    itemGain(scenario, rules, monster);
    levelForWanted(scenario, rules, monster);
    within("train.level", () => parse(optional(levelSchema), readGroup(scenario, "train", trainKeys).level));
  },
};

const inBattle = ["hp", "moves", "move"].flatMap((key) => [`a.${key}`, `b.${key}`]);
const options = ["damageDivisor", "tasteScope"];

export function designLink(base: LightDesignRules): DesignLink {
  const guide = shared.guideViews([], () => link.keys);
  const link: DesignLink = battleLink<LightDesignRules, DesignMonster>({
    optionKeys: { damageDivisor: "number", tasteScope: ["stat", "base-term"] },
    monsterKeys: {
      species: { ...each("stars", stats, "number"), lifeStage: "text", types: "list" },
      build: { ...shared.buildKeys, ...each("experience", stats, "number"), ...each("subElement", stats, "number") },
      state: shared.stateKeys,
    },
    moveKeys: { ...shared.moveKeys, power: "percent", criticalChance: "percent" },
    fieldKeys: { multipliers: "numbers" },
    defaults: { ...shared.defaults, damageDivisor: "1", tasteScope: "stat", "move.power": "25" },
    starters: bestAgainstRandom,
    sideDefaults: { level: "20", lifeStage: "middle", ...each("stars", stats, "3") },
    withOptions: base.withOptions,
    views: {
      battle: { reads: attackReads },
      duel: bestPlayViews.duel,
      party: { reads: ["b", "field", "assume"] },
      everyone: bestPlayViews.everyone,
      lab: { ...labView, except: ["tasteScope"] },
      stats: { reads: ["a", "b"], except: ["damageDivisor", ...inBattle] },
      training: { reads: ["a", training, "sort"], except: ["damageDivisor", "a.stages", ...inBattle] },
      dex: { ...guide.dex, except: options },
      species: { ...guide.species, except: options },
      technique: { ...guide.technique, except: options },
      mods: { reads: [], except: options },
    },
    wording: shared.wordingOf(base.dex, {
      stages: "steps",
      experience: "Experience",
      subElement: "sub-element",
      stars: "body stars",
      want: "wanted Experience",
      tasteScope: "a taste scales",
      "item.seed": "random seed",
    }),
  });
  return link;
}
