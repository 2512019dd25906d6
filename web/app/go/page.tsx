import { open } from "../../lib/go/rules.js";
import { goLink } from "../../link/go/format.js";
import type { Page } from "../pages.js";
import { lazyViews } from "../parts/lazy.js";
import { styledWith } from "../parts/styled.js";
import { withViewStyles } from "../styles/later-views.js";
// GO uses about half of the chunk that holds this view. Asking for all of it keeps the bundler from splitting it,
// which would add to the first load of every other rule set with battles.
import "../views/battle/view.js";
import css from "./go.css?inline";
import { StatsView } from "./stats.js";

const styled = styledWith(css);
const FirstView = withViewStyles(StatsView);

const credit =
  "Base stats are derived from Pokémon Showdown’s figures (MIT). Pokémon GO" +
  " and its names are trademarks of their owners, who have no part in Tuxcalc.";

export async function openPage(): Promise<Page> {
  const link = goLink(await open());
  const view = lazyViews({ link });
  return {
    link,
    credit,
    edition: "Pokémon GO",
    async cards() {
      const cards = (await import("./cards.js")).cardsOf(link);
      return Object.fromEntries(Object.entries(cards).map(([id, Card]) => [id, styled(Card)]));
    },
    views: [
      { id: "stats", label: "Stats", Component: () => <FirstView link={link} /> },
      view("ivs", "IV finder", async () => (await import("./iv-finder.js")).IvFinderView),
      view("league", "League", async () => (await import("./league.js")).LeagueView),
      view("battle", "Battle", async () => (await import("./battle.js")).BattleView),
      view("dex", "Dex", async () => (await import("./dex.js")).DexView),
    ].map((each) => ({ ...each, Component: styled(each.Component) })),
  };
}
