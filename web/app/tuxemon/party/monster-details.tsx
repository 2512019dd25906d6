import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ReadMonster, SaveEntry } from "../../../lib/tuxemon/save/types.js";
import { statNames, stats } from "../../../lib/tuxemon/vocabulary.js";
import { announceChange, savedMonsters } from "../../saved/device.js";
import { UseButtons } from "../../saved/use-buttons.js";
import { useScenario } from "../../session/use-scenario.js";
import type { GameKit } from "../game/kit.js";

function Figures({ kit: { link }, entry }: { kit: GameKit; entry: ReadMonster }): JSX.Element {
  const { nickname, monster, ivsKnown, notes } = entry;
  const { scenario, rules: ruleSet } = useScenario();
  const [isSaved, setSaved] = useState(false);
  const rules = link.rules(scenario);
  const profile = rules.profile(monster);
  const { warmTastes, coldTastes, items, statuses } = rules.dex;
  const facts = [
    `${profile.name}, level ${profile.level}`,
    monster.hp && `${monster.hp} HP left`,
    monster.warm && warmTastes.nameOf(monster.warm),
    monster.cold && coldTastes.nameOf(monster.cold),
    monster.item && `holds ${items.nameOf(monster.item)}`,
    monster.status && statuses.nameOf(monster.status),
  ];
  const rows = {
    Stat: stats.map((stat) => profile.stats[stat]),
    IV: stats.map((stat) => monster.ivs?.[stat] ?? (ivsKnown ? 0 : "?")),
    TP: stats.map((stat) => profile.training[stat]),
  };

  function save(): void {
    if (isSaved) return;
    savedMonsters.add({ rules: ruleSet, name: nickname, monster });
    announceChange();
    setSaved(true);
  }

  return (
    <>
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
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
        <UseButtons {...{ link, monster }} name={nickname} />
        <button
          type="button"
          aria-label={`${isSaved ? "Saved" : "Save"} ${nickname}`}
          aria-disabled={isSaved}
          onClick={save}
        >
          {isSaved ? "Saved" : "Save"}
        </button>
      </div>
    </>
  );
}

/** One monster of a save, as a list item. */
export function MonsterDetails({ kit, entry }: { kit: GameKit; entry: SaveEntry }): JSX.Element {
  return (
    <li>
      <strong>{entry.nickname}</strong>
      {"problem" in entry ? <p class="problem">{entry.problem}</p> : <Figures {...{ kit, entry }} />}
    </li>
  );
}
