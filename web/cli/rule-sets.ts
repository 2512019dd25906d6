import { load, type RuleSetName } from "../lib/index.js";
import type { BattleLink } from "../lib/link/battle.js";
import type { Cell } from "../lib/table-text.js";
import type { Dataset } from "../lib/tuxemon/dataset.js";
import { designLink } from "../lib/tuxemon/design/link.js";
import { gameLink } from "../lib/tuxemon/game/link.js";
import { statNames as tuxemonStatNames } from "../lib/tuxemon/vocabulary.js";

export interface OpenRuleSet {
  link: BattleLink;
  statNames: Readonly<Record<string, string>>;
  /** A move's figures for `table moves`, by heading. */
  moveFigures(slug: string): Record<string, Cell | undefined>;
}

interface RuleSetEntry {
  takesMods?: boolean;
  open(data?: Dataset): Promise<OpenRuleSet>;
}

export const percent = (share: number | undefined): Cell =>
  share === undefined ? null : Number((share * 100).toPrecision(12));

/** The rule sets of `stats`, `attack`, `table` and, where the rules have that call, `duel`. */
export const ruleSets: Partial<Record<RuleSetName, RuleSetEntry>> = {
  tuxemon: {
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
      return { link: gameLink(rules), statNames: tuxemonStatNames, moveFigures };
    },
  },

  "tuxemon-design": {
    takesMods: true,
    async open(data) {
      const rules = await load("tuxemon-design", { data });
      const moveFigures: OpenRuleSet["moveFigures"] = (slug) => ({
        Range: rules.dex.moves.find(slug)?.range,
        "Base Power %": percent(rules.basePower(slug)),
      });
      return { link: designLink(rules), statNames: tuxemonStatNames, moveFigures };
    },
  },
};

export const defaultRuleSet: RuleSetName = "tuxemon";
