import { load, type RuleSetName } from "../../lib/registry.js";
import { choosingSpecies } from "../../link/monster.js";
import { generationOf, type PokemonLink, pokemonLink } from "../../link/pokemon/format.js";
import type { Scenario } from "../../link/scenario.js";
import { frameWith } from "../parts/styled.js";
import { reachingTeams } from "../saved/team-hooks.js";
import type { Page } from "../session/page.js";
import { divertCostlyAttacks } from "./costly-attacks.js";
import { credit, editionOf } from "./credit.js";
import { fetchChoosing } from "./formats/downloads.js";
import { FormatPicker, openedBare } from "./formats/format-picker.js";
import { pokemonKit } from "./kit.js";
import css from "./pokemon.css?inline";
import { hasCurrentDesigns, withDesigns } from "./workshop/entry.js";

const Frame = frameWith(css);

/** If its set cannot be fetched, a species comes blank, and its card says why. */
const pickingSets =
  (link: PokemonLink): Page["pickSpecies"] =>
  async (side, species, { format }) => {
    try {
      return await (await fetchChoosing()).choosingSet(link, format, side, species);
    } catch {
      return (whole) => choosingSpecies(link, whole, side, species);
    }
  };

export async function openPage(given: Scenario, name: RuleSetName): Promise<Page> {
  const generation = generationOf(given);
  const plain = await (name === "openmon" ? load(name, { lazy: true }) : load("pokemon", { generation, lazy: true }));
  const { rules, custom, ...aboutDesigns } = await withDesigns(plain);
  const link = pokemonLink(rules);
  if (Object.keys(given).length === 0) openedBare.add(link);
  return {
    link,
    ...reachingTeams(link, () => import("./sets/teams.js")),
    props: { kit: pokemonKit(link, rules, custom) },
    Frame,
    ...(name === "pokemon" && { Options: FormatPicker, pickSpecies: pickingSets(link) }),
    onSite: (session) => divertCostlyAttacks(session, name, name === "openmon" ? undefined : generation),
    credit,
    edition: editionOf(name, generation),
    isFor: (other) => (name === "openmon" || generationOf(other) === generation) && hasCurrentDesigns(rules),
    ...aboutDesigns,
  };
}
