import { openDungeonLink } from "../../link/dungeon/format.js";
import { frameWith } from "../parts/styled.js";
import type { Page } from "../session/page.js";
import css from "./dungeon.css?inline";

const Frame = frameWith(css);

const credit =
  "Figures from Bulbapedia, the Mystery Dungeon Wiki and the code of Red Rescue" +
  " Team and Explorers of Sky, which Blue, Time and Darkness are assumed to" +
  " match. Pokémon Mystery Dungeon is a trademark of its owners, who have no" +
  " part in Tuxcalc.";

export async function openPage(): Promise<Page> {
  const link = await openDungeonLink();
  return { link, props: { link }, Frame, credit, edition: "Mystery Dungeon" };
}
