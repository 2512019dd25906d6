import type { JSX } from "preact";
import type { PokemonField, PokemonMonster } from "../../../lib/pokemon/types.js";
import { placing, showingNoMove } from "../../../link/monster.js";
import type { PokemonLink } from "../../../link/pokemon/format.js";
import type { Changes, Scenario } from "../../../link/scenario.js";
import { Icon } from "../../parts/icon.js";
import { styledWith, type Wrap } from "../../parts/styled.js";
import css from "./building.css?inline";
import type { Metagame } from "./jobs.js";

export const withBuildingStyles: Wrap = styledWith(css);

export const fieldIn = (link: PokemonLink, scenario: Scenario): PokemonField =>
  link.attack(scenario, "a", "").field as PokemonField;

export const metagameIn = (link: PokemonLink, scenario: Scenario): Metagame => ({
  format: scenario.format,
  level: link.profile(scenario, "a").level,
});

export const speciesName = (link: PokemonLink, scenario: Scenario, { species }: PokemonMonster): string =>
  typeof species === "string" ? link.rules(scenario).dex.species.nameOf(species) : "Custom";

/** Opens Damage. Without `own`, your monster stays. */
export const opening = (link: PokemonLink, whole: Scenario, foe: PokemonMonster, own?: PokemonMonster): Changes => ({
  ...showingNoMove(link, whole),
  ...(own && placing(link, whole, "a", link.fromApi(own))),
  ...placing(link, whole, "b", link.fromApi(foe)),
  view: "battle",
});

export function RemoveButton({ name, onClick }: { name: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}
