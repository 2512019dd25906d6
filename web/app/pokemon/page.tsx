import type { RuleSetName } from "../../lib/index.js";
import { openOpenmon, openPokemon } from "../../lib/pokemon/rules.js";
import { generationOf, pokemonLink } from "../../link/pokemon/format.js";
import type { Scenario } from "../../link/scenario.js";
import type { Page } from "../pages.js";
import { lazyViews } from "../parts/lazy.js";
import { styledWith } from "../parts/styled.js";
import { BattleView } from "../views/battle/view.js";
import { GenerationPicker } from "./generation-picker.js";
import { pokemonKit } from "./kit.js";
import css from "./pokemon.css?inline";
import { withDesigns } from "./workshop/entry.js";

const styled = styledWith(css);

const credit =
  "Figures from Pokémon Showdown and Smogon (MIT). Pokémon and its names are" +
  " trademarks of Nintendo, Creatures and Game Freak, who have no part in Tuxcalc.";

export async function openPage(given: Scenario, name: RuleSetName): Promise<Page> {
  const generation = generationOf(given);
  const plain = await (name === "openmon" ? openOpenmon() : openPokemon({ generation }));
  const { rules, custom, withWorkshop } = await withDesigns(plain);
  const link = pokemonLink(rules);
  const kit = pokemonKit(link, rules, custom);
  const view = lazyViews({ kit });
  return withWorkshop({
    link,
    credit,
    Options: name === "pokemon" ? GenerationPicker : undefined,
    edition: name === "openmon" ? "OpenMon" : `Pokémon, gen. ${generation}`,
    isFor: (other) => name === "openmon" || generationOf(other) === generation,
    async cards() {
      const cards = (await import("../views/cards/caps-card.js")).cardsOf(kit, { noun: "EVs", key: "evs" });
      return Object.fromEntries(Object.entries(cards).map(([id, Card]) => [id, styled(Card)]));
    },
    views: [
      { id: "battle", label: "Battle", Component: () => <BattleView kit={kit} /> },
      view("duel", "Duel", async () => (await import("../views/duel/view.js")).DuelView),
      view("stats", "Stats", async () => (await import("./stats.js")).PokemonStatsView),
      view("dex", "Dex", async () => (await import("./dex/view.js")).PokemonDexView),
      view("everyone", "Everyone", async () => (await import("../views/everyone/view.js")).EveryoneView),
      view("sets", "Sets", async () => (await import("./sets/view.js")).SetsView),
    ].map((each) => ({ ...each, Component: styled(each.Component) })),
  });
}
