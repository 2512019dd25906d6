import { openDungeonLink } from "../../link/dungeon/format.js";
import type { Page } from "../pages.js";
import { lazyViews } from "../parts/lazy.js";
import { styledWith } from "../parts/styled.js";
import css from "./dungeon.css?inline";
import { TripView } from "./trip-view.js";

const styled = styledWith(css);

const credit =
  "Figures from Bulbapedia, the Mystery Dungeon Wiki and the code of Red Rescue" +
  " Team and Explorers of Sky, which Blue, Time and Darkness are assumed to" +
  " match. Pokémon Mystery Dungeon is a trademark of its owners, who have no" +
  " part in Tuxcalc.";

export async function openPage(): Promise<Page> {
  const link = await openDungeonLink();
  const view = lazyViews({ link });
  return {
    link,
    credit,
    edition: "Mystery Dungeon",
    async cards() {
      const { TripCard } = await import("./trip-card.js");
      return { stats: () => <TripCard link={link} /> };
    },
    views: [
      { id: "trip", label: "Trip", Component: () => <TripView link={link} /> },
      view("speed", "Speed", async () => (await import("./speed-view.js")).SpeedView),
    ].map((each) => ({ ...each, Component: styled(each.Component) })),
  };
}
