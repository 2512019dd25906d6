import { load } from "../../lib/registry.js";
import { goLink } from "../../link/go/format.js";
import { frameWith } from "../parts/styled.js";
import type { Page } from "../session/page.js";
import { withViewStyles } from "../styles/later-views.js";
import css from "./go.css?inline";

const Frame = withViewStyles(frameWith(css));

const credit =
  "Base stats are derived from Pokémon Showdown’s figures (MIT). Pokémon GO" +
  " and its names are trademarks of their owners, who have no part in Tuxcalc.";

export async function openPage(): Promise<Page> {
  const link = goLink(await load("go"));
  return { link, props: { link }, Frame, credit, edition: "Pokémon GO" };
}
