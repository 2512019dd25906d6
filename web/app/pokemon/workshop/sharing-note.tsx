import type { JSX } from "preact";
import { listOf } from "../../../lib/names.js";
import { sides } from "../../../link/monster.js";
import type { PokemonLink } from "../../../link/pokemon/format.js";
import type { Scenario } from "../../../link/scenario.js";
import type { Page } from "../../session/page.js";
import { useAnswer, useScenario } from "../../session/use-scenario.js";

const mostNamed = 4;

/** Views that go over the whole dex, and so over every design. */
const wholeDexViews = ["everyone", "dex"];

function designsUsed(link: PokemonLink, scenario: Scenario): string[] {
  const rules = link.rules(scenario);
  const { species, moves } = rules.dex;
  const knownMoves = sides.flatMap((side) => rules.profile(link.monster(scenario, side)).moves);
  const used = wholeDexViews.includes(scenario.view ?? "")
    ? [...species.all, ...moves.all]
    : [
        ...sides.map((side) => species.find(scenario[side] ?? "")),
        ...[scenario.move ?? "", ...knownMoves].map((name) => moves.find(name)),
      ];
  return [...new Set(used.flatMap((record) => (record?.isCustom ? [record.name] : [])))];
}

const listed = (names: string[]): string =>
  listOf(
    names.length > mostNamed + 1 ? [...names.slice(0, mostNamed), `${names.length - mostNamed} more`] : names,
    "and",
  );

export const ownFigures: Page["ownFigures"] = (link, scenario) => {
  const names = designsUsed(link as PokemonLink, scenario);
  return names.length > 0 ? `${listed(names)} from your workshop` : undefined;
};

/** Says which designs are in play, since a link holds only their names. */
export function SharingNote(): JSX.Element | null {
  const link = useScenario().page.link as PokemonLink;
  const names = useAnswer((scenario) => designsUsed(link, scenario));
  if (names.length === 0) return null;
  return (
    <p class="notes" style={{ marginBottom: "var(--space-2)" }}>
      From your workshop: {listed(names)}. A link that you share does not carry {names.length > 1 ? "them" : "it"}.
    </p>
  );
}
