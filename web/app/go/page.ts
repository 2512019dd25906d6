import { load } from "../../lib/registry.js";
import { goLink } from "../../link/go/format.js";
import { usesSaved } from "../../link/go/raid.js";
import { frameWith } from "../parts/styled.js";
import type { Page } from "../session/page.js";
import { withViewStyles } from "../styles/later-views.js";
import { creditOf } from "./credit.js";
import css from "./go.css?inline";

const Frame = withViewStyles(frameWith(css));

const ownFigures: Page["ownFigures"] = (_, scenario) =>
  scenario.view === "raid" && usesSaved(scenario) ? "your saved Pokémon" : undefined;

export async function openPage(): Promise<Page> {
  const link = goLink(await load("go", { lazy: true }));
  return { link, props: { link }, Frame, credit: creditOf(link.rules.dex), edition: "Pokémon GO", ownFigures };
}
