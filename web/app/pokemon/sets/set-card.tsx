import type { JSX } from "preact";
import { exportSets } from "../../../lib/pokemon/sets/export.js";
import { writeSpread } from "../../../lib/pokemon/sets/spread.js";
import type { ImportedSet } from "../../../lib/pokemon/sets/types.js";
import { shortStatNames, stats, teraTypes } from "../../../lib/pokemon/vocabulary.js";
import { CopyButton } from "../../parts/copy-button.js";
import { Icon } from "../../parts/icon.js";
import { TypeChips } from "../../parts/type-chips.js";
import { announceChange, savedMonsters } from "../../saved/device.js";
import { useSavedMonsters } from "../../saved/panel.js";
import { UseButtons } from "../../saved/use-buttons.js";
import { useScenario } from "../../session/use-scenario.js";
import type { PokemonKit } from "../kit.js";

const joined = (facts: unknown[]): string => facts.filter(Boolean).join(" · ");

function SaveButton({ name, monster }: { name: string; monster: ImportedSet["monster"] }): JSX.Element {
  const { rules } = useScenario();
  const isSaved = useSavedMonsters().some(
    (entry) =>
      entry.kind === "monster" && entry.rules === rules && JSON.stringify(entry.monster) === JSON.stringify(monster),
  );
  const label = isSaved ? "Saved" : "Save";

  function save(): void {
    if (isSaved) return;
    savedMonsters.add({ rules, name, monster });
    announceChange();
  }

  return (
    <button type="button" class="quiet" aria-label={`${label} ${name}`} aria-disabled={isSaved} onClick={save}>
      <Icon name={isSaved ? "done" : "add"} />
      {label}
    </button>
  );
}

/** One set of a team, as a list item. */
export function SetCard({ kit: { link }, set }: { kit: PokemonKit; set: ImportedSet }): JSX.Element {
  const rules = link.rules(useScenario().scenario);
  const { monster, nickname, extras, notes } = set;
  const profile = rules.profile(monster);
  const species = extras.form ?? profile.name;
  const name = nickname ?? species;
  const [evs, ivs] = [writeSpread(profile.evs, 0), writeSpread(profile.ivs, 31)];
  const tera = monster.tera && `Tera ${teraTypes.nameOf(monster.tera)}`;
  return (
    <li class="card">
      <div class="answer-title">
        <h3>{name}</h3>
        <TypeChips types={profile.types} />
      </div>
      <div>
        <p>{profile.moves.join(", ")}</p>
        <p class="hint">
          {joined([nickname && species, `Level ${profile.level}`, profile.ability, profile.item, tera])}
        </p>
        <p class="hint">{joined([profile.nature.name, evs && `EVs ${evs}`, ivs && `IVs ${ivs}`])}</p>
      </div>
      <table class="matrix" aria-label={`Stats of ${name}`}>
        <thead>
          <tr>
            {stats.map((stat) => (
              <th key={stat} scope="col">
                {shortStatNames[stat]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            {stats.map((stat) => (
              <td key={stat}>{profile.stats[stat]}</td>
            ))}
          </tr>
        </tbody>
      </table>
      {notes.length > 0 && <p class="notes">{notes.join(" ")}</p>}
      <div class="buttons sets-actions">
        <UseButtons {...{ link, name, monster }} />
        <div>
          <SaveButton {...{ name, monster }} />
          <CopyButton label="Copy" text={() => exportSets([{ monster, nickname, extras }], rules)} />
        </div>
      </div>
    </li>
  );
}
