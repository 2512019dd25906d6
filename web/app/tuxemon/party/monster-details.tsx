import type { JSX } from "preact";
import type { ReadMonster, SaveEntry } from "../../../lib/tuxemon/save/types.js";
import { statNames, stats } from "../../../lib/tuxemon/vocabulary.js";
import { MemberEmblem, MemberState } from "../../saved/marks.js";
import { SaveButton } from "../../saved/save-button.js";
import { UseButtons } from "../../saved/use-buttons.js";
import { useScenario } from "../../session/use-scenario.js";
import type { GameKit } from "../game/kit.js";
import { memberOfSave } from "./teams.js";

function Figures({ kit, entry }: { kit: GameKit; entry: ReadMonster }): JSX.Element {
  const { nickname, monster, ivsKnown, notes } = entry;
  const { link } = kit;
  const { scenario } = useScenario();
  const rules = link.rules(scenario);
  const profile = rules.profile(monster);
  const { warmTastes, coldTastes, items } = rules.dex;
  const facts = [
    `${profile.name}, level ${profile.level}`,
    monster.warm && warmTastes.nameOf(monster.warm),
    monster.cold && coldTastes.nameOf(monster.cold),
    monster.item && `holds ${items.nameOf(monster.item)}`,
  ];
  const rows = {
    Stat: stats.map((stat) => profile.stats[stat]),
    IV: stats.map((stat) => monster.ivs?.[stat] ?? (ivsKnown ? 0 : "?")),
    TP: stats.map((stat) => profile.training[stat]),
  };

  return (
    <>
      <div class="roster-name">
        <MemberEmblem {...{ kit, profile }} />
        <div>
          <strong>{nickname}</strong>
          <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      <MemberState {...{ link, monster }} fainted={entry.fainted} />
      <p class="hint">{profile.moves.join(", ")}</p>
      <table class="matrix" aria-label={`Stats of ${nickname}`}>
        <thead>
          <tr>
            <td />
            {stats.map((stat) => (
              <th key={stat} scope="col" aria-label={statNames[stat]}>
                {statNames[stat].slice(0, 3)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(rows).map(([label, cells]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {notes.length > 0 && <p class="notes">{notes.join(" ")}</p>}
      <div class="buttons">
        <UseButtons link={link} member={memberOfSave(entry)} />
        <SaveButton name={nickname} monster={monster} />
      </div>
    </>
  );
}

/** One monster of a save, as a list item. */
export function MonsterDetails({ kit, entry }: { kit: GameKit; entry: SaveEntry }): JSX.Element {
  if (!("problem" in entry))
    return (
      <li>
        <Figures {...{ kit, entry }} />
      </li>
    );
  return (
    <li>
      <strong>{entry.nickname}</strong>
      <p class="problem">{entry.problem}</p>
    </li>
  );
}
