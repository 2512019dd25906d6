import type { GameMonster, LightGameRules } from "../../lib/tuxemon/game/types.js";
import { stats } from "../../lib/tuxemon/vocabulary.js";
import { attackReads, type BattleLink, battleLink } from "../battle.js";
import { bestAgainstRandom, bestPlayViews } from "../duel.js";
import { each } from "../keys.js";
import { capture } from "./capture.js";
import { readings } from "./iv-finder.js";
import { labView } from "./lab.js";
import * as shared from "./shared.js";
import { thresholds } from "./thresholds.js";
import { training } from "./training.js";

export type GameLink = BattleLink<LightGameRules, GameMonster>;

const onBothSides = (...keys: string[]): string[] => keys.flatMap((key) => [`a.${key}`, `b.${key}`]);

/** No fight turns on these. */
const history = onBothSides("totalExperience", "experienceGroup", "acquisition", "bond", "gender", "catchRate");
const techniques = onBothSides("moves", "moveBoosts", "move");

/** A throw turns on the types of both, and on the wild monster's state and what makes its full HP. */
const besideCapture = [
  ...history.filter((key) => key !== "b.gender" && key !== "b.catchRate"),
  ...techniques,
  ...onBothSides("stages", "item"),
  ...["level", "shape", "hp", "status", "warm", "cold"].map((key) => `a.${key}`),
  ...["ivs", "training", "custom", "stats"].flatMap((table) => [
    `a.${table}`,
    ...stats.filter((stat) => stat !== "hp").map((stat) => `b.${table}.${stat}`),
  ]),
];

export function gameLink(rules: LightGameRules): GameLink {
  const speciesKeys = { shape: "text", types: "list", catchRate: "number" } as const;
  const link: GameLink = battleLink<LightGameRules, GameMonster>({
    optionKeys: {},
    monsterKeys: {
      species: speciesKeys,
      build: {
        ...shared.buildKeys,
        ...each("ivs", stats, "number"),
        ...each("training", stats, "number"),
        ...each("custom", stats, "number"),
        item: "text",
        moveBoosts: { columns: ["move", "power", "accuracy", "potency", "healingPower"] },
        totalExperience: "number",
        experienceGroup: "text",
        acquisition: "text",
        bond: "number",
        gender: "text",
      },
      state: { ...shared.stateKeys, status: "text", currentTypes: "list" },
      belongings: readings.keys,
    },
    moveKeys: { ...shared.moveKeys, power: "number", recharge: "number", speed: "number" },
    fieldKeys: { foes: "number", hour: "number", indoors: "flag" },
    defaults: { ...shared.defaults, "move.power": "1.5" },
    starters: bestAgainstRandom,
    sideDefaults: { level: "20", shape: "dragon" },
    withOptions: () => rules,
    views: {
      battle: { reads: [...attackReads, thresholds], except: history },
      duel: { ...bestPlayViews.duel, except: history },
      everyone: { ...bestPlayViews.everyone, except: history },
      lab: labView,
      stats: {
        reads: ["a", "b"],
        except: [...history.filter((key) => key !== "a.bond"), ...techniques],
      },
      training: {
        reads: ["a", training, "sort"],
        except: [...techniques, ...onBothSides("stages", "currentTypes", "status", "gender", "catchRate")],
      },
      ...shared.guideViews(["places"], () => link.keys),
      party: { reads: ["b", "field", "assume"], except: history },
      ivs: {
        reads: [readings, "a"],
        except: [
          ...history,
          ...techniques,
          ...onBothSides("hp", "stages", "status", "currentTypes", "item", "stats", "ivs"),
        ],
      },
      capture: { reads: ["a", "b", capture, "sort"], except: besideCapture },
      mods: { reads: [] },
    },
    aliases: { move: () => ({ view: "technique" }) },
    wording: shared.wordingOf(rules.dex, {
      custom: "custom boosts",
      currentTypes: "changed type",
      moveBoosts: "boosted techniques",
      experienceGroup: "level curve",
      "field.foes": "foes in play",
      hits: "hits that land",
      "until.level": "level to reach",
      "until.evolveInto": "evolving into",
      "reward.from": "kind of opponents",
      "reward.experienceModifier": "encounter modifier",
    }),
  });
  return link;
}
