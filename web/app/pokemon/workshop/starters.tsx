import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { nameKey } from "../../../lib/names.js";
import type { LightPokemonRules } from "../../../lib/pokemon/types.js";
import { stats } from "../../../lib/pokemon/vocabulary.js";
import type { Design, Kind } from "../../../lib/pokemon/workshop/designs.js";
import type { Kept } from "../../../storage/workshop.js";
import type { Editing } from "../../../storage/workshop-draft.js";
import { Panel } from "../../controls/panels.js";
import { Icon } from "../../parts/icon.js";
import { SearchField } from "./controls.js";

const blanks: Record<Kind, Design> = {
  moves: { name: "", type: "normal", category: "physical", power: 80, accuracy: 1, pp: 15 },
  species: { name: "", types: ["normal"], baseStats: Object.fromEntries(stats.map((stat) => [stat, 80])) },
};

interface Props {
  rules: LightPokemonRules;
  kept: readonly Kept[];
  onStart(editing: Editing): void;
}

/** The ways to begin a design. */
export function Starters({ rules: { dex }, kept, onStart }: Props): JSX.Element {
  const own = useMemo(
    () => new Map(kept.map((entry) => [`${entry.kind} ${nameKey(entry.design.name)}`, entry])),
    [kept],
  );

  // A design cannot start from another, so one of the user's own is copied.
  const startFrom = (kind: Kind, from: string): void =>
    onStart({ kind, design: { ...(own.get(`${kind} ${nameKey(from)}`)?.design ?? { from }), name: "" } });

  function teach(name: string): void {
    const edited = own.get(`species ${nameKey(name)}`);
    onStart({ kind: "species", design: edited?.design ?? { name, from: name }, edited });
  }

  return (
    <Panel title="Workshop">
      <p class="hint">Your own moves and species work by name in every view, and stay in this browser.</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => onStart({ kind: "moves", design: blanks.moves })}>
          <Icon name="add" />
          New move
        </button>
        <button type="button" onClick={() => onStart({ kind: "species", design: blanks.species })}>
          <Icon name="add" />
          New species
        </button>
      </div>
      <div class="fields workshop-starters">
        <SearchField
          path=""
          label="Start from a move"
          options={dex.moves.all}
          onPick={(name) => startFrom("moves", name)}
        />
        <SearchField
          path=""
          label="Start from a species"
          options={dex.species.all}
          onPick={(name) => startFrom("species", name)}
        />
        <SearchField path="" label="Give moves to a species" options={dex.species.all} onPick={teach} />
      </div>
    </Panel>
  );
}
