import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { plural } from "../../../lib/format.js";
import { typesFrom } from "../../../lib/pokemon/definitions.js";
import type { PokemonDex } from "../../../lib/pokemon/types.js";
import { types as allTypes, statNames, stats } from "../../../lib/pokemon/vocabulary.js";
import type { SpeciesDesign } from "../../../lib/pokemon/workshop/designs.js";
import { Fold } from "../../controls/panels.js";
import { Toggle } from "../../controls/switches.js";
import { Icon } from "../../parts/icon.js";
import {
  ChoiceField,
  type FormProps,
  NumberField,
  Refusal,
  RemoveButton,
  replacing,
  SearchField,
  without,
} from "./controls.js";

const mostAbilities = 4;

interface Props extends FormProps<SpeciesDesign> {
  /** Without designs, for the species that it starts from. */
  plain: PokemonDex;
  /** With them, for the moves that it can learn. */
  dex: PokemonDex;
}

export function SpeciesForm({ draft, change, plain, dex }: Props): JSX.Element {
  const base = plain.species.find(draft.from ?? "");
  const types = draft.types ? typesFrom(draft.types, base?.types) : (base?.types ?? []);
  const { abilities = base?.abilities ?? [], canEvolve = base?.canEvolve } = draft;
  const levelUp =
    draft.levelUp ?? base?.levelUp.map(([level, slug]) => ({ level, move: plain.moves.nameOf(slug) })) ?? [];
  const wrongField = useContext(Refusal)?.field ?? "";
  const setTypes = (...slugs: (string | undefined)[]): void =>
    change({ types: slugs.filter((slug) => slug !== undefined) });
  // At the last level so far, it is among the four that a grown monster knows.
  const teach = (move: string): void =>
    change({ levelUp: [...levelUp, { move, level: Math.max(1, ...levelUp.map(({ level }) => Number(level) || 0)) }] });

  return (
    <>
      <div class="fields">
        <ChoiceField
          path="types.0"
          label="Type"
          options={allTypes.all}
          value={types[0]}
          onPick={(type) => setTypes(type, types[1])}
        />
        <ChoiceField
          path="types.1"
          label="Second type"
          options={allTypes.all}
          none="None"
          value={types[1]}
          onPick={(type) => setTypes(types[0], type)}
        />
        <NumberField
          path="weight"
          label="Weight (kg)"
          value={draft.weight}
          fallback={base?.weight ?? 50}
          onChange={(weight) => change({ weight })}
        />
        <Toggle label="Can evolve" isOn={canEvolve} onChange={(isOn) => change({ canEvolve: isOn })} />
      </div>
      <div class="fields workshop-stats">
        {stats.map((stat) => (
          <NumberField
            key={stat}
            path={`baseStats.${stat}`}
            label={`Base ${statNames[stat]}`}
            value={draft.baseStats?.[stat]}
            fallback={base?.baseStats[stat]}
            onChange={(value) => change({ baseStats: { ...draft.baseStats, [stat]: value } })}
          />
        ))}
      </div>
      <SearchField
        path="abilities"
        label="Add an ability"
        options={abilities.length < mostAbilities ? dex.abilities.all : []}
        placeholder={abilities.length < mostAbilities ? "Search" : `It has ${mostAbilities}; remove one first`}
        onPick={(name) => change({ abilities: [...new Set([...abilities, name])] })}
      />
      {abilities.length > 0 && (
        <div class="buttons">
          {abilities.map((name, index) => (
            <button
              key={name}
              type="button"
              aria-label={`Remove ${name}`}
              onClick={() => change({ abilities: without(abilities, index) })}
            >
              {name}
              <Icon name="close" />
            </button>
          ))}
        </div>
      )}
      <SearchField path="levelUp" label="Add a move" options={dex.moves.all} onPick={teach} />
      <p class="hint">A monster knows the four latest moves for its level, and has the first ability.</p>
      <Fold
        title="Level-up moves"
        summary={
          levelUp.length > 4
            ? `${plural(levelUp.length, "move")}, the last ${levelUp.at(-1)?.move}`
            : levelUp.map(({ move }) => move).join(", ")
        }
        isNeeded={wrongField.startsWith("levelUp.")}
      >
        <div class="fields">
          {levelUp.map(({ move, level }, index) => (
            <div key={index} class="workshop-removable">
              <div>
                <NumberField
                  path={`levelUp.${index}.level`}
                  label={move}
                  owner="Level of"
                  value={level}
                  onChange={(value) => change({ levelUp: replacing(levelUp, index, { level: value }) })}
                />
              </div>
              <RemoveButton what={move} onClick={() => change({ levelUp: without(levelUp, index) })} />
            </div>
          ))}
        </div>
      </Fold>
    </>
  );
}
