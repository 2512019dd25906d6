import type { JSX } from "preact";
import { exportSets } from "../../../lib/pokemon/sets/export.js";
import { writeSpread } from "../../../lib/pokemon/sets/spread.js";
import { shortStatNames, stats, teraTypes } from "../../../lib/pokemon/vocabulary.js";
import { CopyButton } from "../../parts/copy-button.js";
import { TypeChips } from "../../parts/type-chips.js";
import { MemberEmblem } from "../../saved/marks.js";
import { SaveButton } from "../../saved/save-button.js";
import { UseButtons } from "../../saved/use-buttons.js";
import { useScenario } from "../../session/use-scenario.js";
import type { PokemonKit } from "../kit.js";
import type { SetMember } from "./teams.js";

const joined = (facts: unknown[]): string => facts.filter(Boolean).join(" · ");

/** One set of a team, as a list item. */
export function SetCard({ kit, member }: { kit: PokemonKit; member: SetMember }): JSX.Element {
  const { link } = kit;
  const rules = link.rules(useScenario().scenario);
  const { nickname, extras, notes } = member.set;
  const { monster } = member;
  const profile = rules.profile(monster);
  const species = extras.form ?? profile.name;
  const { name } = member;
  const [evs, ivs] = [writeSpread(profile.evs, 0), writeSpread(profile.ivs, 31)];
  const tera = monster.teraType && `Tera type ${teraTypes.nameOf(monster.teraType)}`;
  return (
    <li class="card">
      <div class="roster-name">
        <MemberEmblem {...{ kit, profile }} />
        <h3>{name}</h3>
        <TypeChips types={profile.types} />
      </div>
      <div>
        <p>{profile.moves.join(", ")}</p>
        <p class="hint">
          {joined([species !== name && species, `Level ${profile.level}`, profile.ability, profile.item, tera])}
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
        <UseButtons {...{ link, member }} />
        <div>
          <SaveButton {...{ name, monster }} />
          <CopyButton
            label="Copy"
            text={() => exportSets([{ monster: member.set.monster, nickname, extras }], rules)}
          />
        </div>
      </div>
    </li>
  );
}
