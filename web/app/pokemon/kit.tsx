import type { PokemonLink } from "../../lib/pokemon/link.js";
import type { PokemonCustomData, PokemonRules } from "../../lib/pokemon/types.js";
import { statNames } from "../../lib/pokemon/vocabulary.js";
import { InputField, TypesField } from "../parts/fields.js";
import { StatGrid } from "../parts/stat-grid.js";
import { PinField } from "../views/battle/conditions.js";
import type { Kit } from "../views/kit.js";

export type PokemonKit = Kit<PokemonLink>;

export function pokemonKit(link: PokemonLink, { name, dex }: PokemonRules, custom?: PokemonCustomData): PokemonKit {
  return {
    link,
    loading: () => [name, name === "openmon" ? { custom } : { generation: dex.generation, custom }],
    statNames,
    moveWord: "Move",
    details: { title: "EVs", groups: { evs: "EVs", ivs: "IVs", stats: "pinned" } },
    MonsterFields: ({ side, owner }) => <StatGrid {...{ statNames, owner }} name={`${side}.evs`} label="EVs" />,
    InventedSpeciesFields: ({ side, owner }) => (
      <TypesField name={`${side}.types`} owner={owner} types={dex.types.all} />
    ),
    InventedMoveFields: () => <InputField name="move.power" label="Power" />,
    ConditionFields: () => <PinField event="hit" label="It hits" />,
  };
}
