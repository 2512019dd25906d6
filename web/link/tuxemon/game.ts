import type { GameMonster, GameRules } from "../../lib/tuxemon/game/types.js";
import { stats } from "../../lib/tuxemon/vocabulary.js";
import { type BattleLink, battleLink } from "../battle.js";
import { duelLink, everyoneLink } from "../duel.js";
import { each } from "../keys.js";
import { captureLink } from "./capture.js";
import { ivFinderLink } from "./iv-finder.js";
import { labLink } from "./lab.js";
import * as shared from "./shared.js";
import { thresholdLink } from "./thresholds.js";
import { trainingLink } from "./training.js";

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
