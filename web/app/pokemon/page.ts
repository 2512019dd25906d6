import { load, type RuleSetName } from "../../lib/registry.js";
import { generationOf, pokemonLink } from "../../link/pokemon/format.js";
import type { Scenario } from "../../link/scenario.js";
import { frameWith } from "../parts/styled.js";
import { reachingTeams } from "../saved/team-hooks.js";
import type { Page } from "../session/page.js";
import { credit, editionOf } from "./credit.js";
import { GenerationPicker } from "./generation-picker.js";
import { pokemonKit } from "./kit.js";
import css from "./pokemon.css?inline";
import { hasCurrentDesigns, withDesigns } from "./workshop/entry.js";

const Frame = frameWith(css);

export async function openPage(given: Scenario, name: RuleSetName): Promise<Page> {
  const generation = generationOf(given);
  const plain = await (name === "openmon" ? load(name, { lazy: true }) : load("pokemon", { generation, lazy: true }));
  const { rules, custom, ...aboutDesigns } = await withDesigns(plain);
  const link = pokemonLink(rules);
  return {
    link,
    ...reachingTeams(link, () => import("./sets/teams.js")),
    props: { kit: pokemonKit(link, rules, custom) },
    Frame,
    Options: name === "pokemon" ? GenerationPicker : undefined,
    credit,
    edition: editionOf(name, generation),
    isFor: (other) => (name === "openmon" || generationOf(other) === generation) && hasCurrentDesigns(rules),
    ...aboutDesigns,
  };
}
