import type { JSX } from "preact";
import { listOf } from "../../../lib/names.js";
import { sides } from "../../../link/monster.js";
import type { PokemonLink } from "../../../link/pokemon/format.js";
import type { Scenario } from "../../../link/scenario.js";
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

/** Says which designs are in play, since a link holds only their names. */
export function SharingNote(): JSX.Element | null {
  const link = useScenario().page.link as PokemonLink;
  const names = useAnswer((scenario) => designsUsed(link, scenario));
  if (names.length === 0) return null;
  const shown =
    names.length > mostNamed + 1 ? [...names.slice(0, mostNamed), `${names.length - mostNamed} more`] : names;
  return (
    <p class="notes" style={{ marginBottom: "var(--space-2)" }}>
      From your workshop: {listOf(shown, "and")}. A link that you share does not carry{" "}
      {names.length > 1 ? "them" : "it"}.
    </p>
  );
}
