import { type BaseMonster, load, type PokemonRules, type RuleSetName } from "../lib/index.js";
import { titleCase } from "../lib/names.js";
import { statNames as pokemonStatNames } from "../lib/pokemon/vocabulary.js";
import type { Cell } from "../lib/table-text.js";
import type { Dataset } from "../lib/tuxemon/dataset.js";
import { statNames as tuxemonStatNames } from "../lib/tuxemon/vocabulary.js";
import type { BattleLink } from "../link/battle.js";
import { generationOf, pokemonLink } from "../link/pokemon/format.js";
import type { Scenario } from "../link/scenario.js";
import { designLink } from "../link/tuxemon/design.js";
import { gameLink } from "../link/tuxemon/game.js";
import { monsterInFile } from "./set-file.js";

export interface OpenRuleSet {
  link: BattleLink;
  statNames: Readonly<Record<string, string>>;
  /** A move's figures for `table moves`, by heading. */
  moveFigures(slug: string): Record<string, Cell | undefined>;
  /** Reads the monster that `@source` stands for. */
  monsterInFile?(source: string): Promise<BaseMonster>;
}

interface RuleSetEntry {
  takesMods?: boolean;
  /** @param given The keys of the question, not yet checked. */
  open(data: Dataset | undefined, given: Scenario): Promise<OpenRuleSet>;
}

export const percent = (share: number | undefined): Cell =>
  share === undefined ? null : Number((share * 100).toPrecision(12));

function pokemonRuleSet(rules: PokemonRules): OpenRuleSet {
  return {
    link: pokemonLink(rules),
    statNames: pokemonStatNames,
    moveFigures(slug) {
      const { category, power, accuracy, pp, priority, hits } = rules.move(slug);
      return {
        Category: titleCase(category),
        Power: power || null,
        "Accuracy %": percent(accuracy),
        PP: pp,
        Priority: priority,
        // A spreadsheet would read "2-5" as a date.
        Hits: typeof hits === "number" ? hits : hits.join(" to "),
      };
    },
    monsterInFile: (source) => monsterInFile(source, rules),
  };
}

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

  pokemon: { open: async (_, given) => pokemonRuleSet(await load("pokemon", { generation: generationOf(given) })) },

  openmon: { open: async () => pokemonRuleSet(await load("openmon")) },
};

export const defaultRuleSet: RuleSetName = "tuxemon";
