import { load, type PokemonRules } from "../../lib/index.js";
import { titleCase } from "../../lib/names.js";
import { statNames } from "../../lib/pokemon/vocabulary.js";
import { generationOf, pokemonLink } from "../../link/pokemon/format.js";
import { type Battles, type OpenRuleSet, percent } from "../battles.js";
import { monsterInFile } from "./set-file.js";

function pokemonRuleSet(rules: PokemonRules): OpenRuleSet {
  return {
    link: pokemonLink(rules),
    statNames,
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

export const pokemonBattles: Battles = {
  open: async (_, given) => pokemonRuleSet(await load("pokemon", { generation: generationOf(given) })),
};

export const openmonBattles: Battles = { open: async () => pokemonRuleSet(await load("openmon")) };
