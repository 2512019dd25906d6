import type { PokemonCustomData, PokemonRules } from "../../../lib/pokemon/types.js";
import type { Page, View } from "../../pages.js";
import { lazy } from "../../parts/lazy.js";
import { styledWith } from "../../parts/styled.js";
import css from "../pokemon.css?inline";

/** All of the workshop that the first load pays for. */

export const storagePrefix = "tuxcalc.workshop.";

/** Set once the workshop's code is here, as it may then hold designs that the device refused to store. */
export const workshopCode = { isLoaded: false };

export interface WithDesigns {
  rules: PokemonRules;
  custom?: PokemonCustomData;
  /** Adds the view, and what the page must say about the designs. */
  withWorkshop(page: Page): Page;
}

/** The entries are their own marker: a separate one could be refused by a full device, and hide them. */
function hasDesigns(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(storagePrefix));
  } catch {
    return false;
  }
}

/** One for all pages, so that reopening the page after a change keeps the view's state. */
const workshopView: View = {
  id: "workshop",
  label: "Workshop",
  Component: styledWith(css)(lazy(async () => (await import("./view.js")).WorkshopView)),
};

export const withView = (page: Page): Page => ({ ...page, views: [...page.views, workshopView] });

export async function withDesigns(rules: PokemonRules): Promise<WithDesigns> {
  if (!workshopCode.isLoaded && !hasDesigns()) return { rules, withWorkshop: withView };
  return (await import("./active-designs.js")).applyDesigns(rules);
}
