import { load } from "../../lib/index.js";
import { statNames } from "../../lib/tuxemon/vocabulary.js";
import { designLink } from "../../link/tuxemon/design.js";
import { gameLink } from "../../link/tuxemon/game.js";
import { type Battles, type OpenRuleSet, percent } from "../battles.js";

export const gameBattles: Battles = {
  takesMods: true,
  async open(data) {
    const rules = await load("tuxemon", { data });
    const moveFigures: OpenRuleSet["moveFigures"] = (slug) => {
      const move = rules.dex.moves.find(slug);
      return {
        Range: move?.range,
        Power: move?.power,
        "Accuracy %": percent(move?.accuracy),
        "Potency %": percent(move?.potency),
        Recharge: move?.recharge,
        Speed: move?.speed,
      };
    };
    return { link: gameLink(rules), statNames, moveFigures };
  },
};

export const designBattles: Battles = {
  takesMods: true,
  async open(data) {
    const rules = await load("tuxemon-design", { data });
    const moveFigures: OpenRuleSet["moveFigures"] = (slug) => ({
      Range: rules.dex.moves.find(slug)?.range,
      "Base Power %": percent(rules.basePower(slug)),
    });
    return { link: designLink(rules), statNames, moveFigures };
  },
};
