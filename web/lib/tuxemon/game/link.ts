import { type BattleLink, battleLink } from "../../link/battle.js";
import { duelLink, everyoneLink } from "../../link/duel.js";
import { each } from "../../link/keys.js";
import { labLink } from "../lab/link.js";
import * as shared from "../link.js";
import { stats } from "../vocabulary.js";
import { captureLink } from "./capture-link.js";
import { ivFinderLink } from "./iv-finder-link.js";
import { thresholdLink } from "./thresholds-link.js";
import { trainingLink } from "./training-link.js";
import type { GameMonster, GameRules } from "./types.js";

export type GameLink = BattleLink<GameRules, GameMonster>;

export function gameLink(rules: GameRules): GameLink {
  return battleLink<GameRules, GameMonster>({
    views: ["battle", "duel", "everyone", "lab", "stats", "training", "dex", "party", "ivs", "capture", "mods"],
    optionKeys: {},
    monsterKeys: {
      ...shared.monsterKeys,
      ...each("ivs", stats, "number"),
      ...each("training", stats, "number"),
      ...each("custom", stats, "number"),
      item: "text",
      status: "text",
      currentTypes: "list",
      moveBoosts: { columns: ["move", "power", "accuracy", "potency", "healingPower"] },
      totalExperience: "number",
      experienceGroup: "text",
      acquisition: "text",
      bond: "number",
      gender: "text",
    },
    speciesKeys: { shape: "text", types: "list", catchRate: "number" },
    moveKeys: { ...shared.moveKeys, power: "number", recharge: "number", speed: "number" },
    fieldKeys: { foes: "number", hour: "number", indoors: "flag" },
    defaults: { ...shared.defaults, "move.power": "1.5" },
    sideDefaults: { level: "20", shape: "dragon" },
    withOptions: () => rules,
    viewLinks: [
      shared.viewLink,
      duelLink,
      everyoneLink,
      labLink,
      trainingLink,
      captureLink,
      ivFinderLink,
      thresholdLink,
    ],
  });
}
