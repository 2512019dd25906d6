import type { JSX } from "preact";
import { formatIvs } from "../../lib/go/words.js";
import { titleCase } from "../../lib/names.js";
import { monsterOfSaved, type SavedGoMonster, savedFrom, valueOfSaved } from "../../link/go/saved.js";
import { placing, type Side, sides } from "../../link/monster.js";
import { isSameMonster } from "../../storage/saved-format.js";
import { Emblem } from "../parts/emblem.js";
import type { LookOf } from "../saved/entry.js";
import { SavedList } from "../saved/list.js";
import { nameOf } from "../saved/members.js";
import { UseButton } from "../saved/use-buttons.js";
import { useScenario } from "../session/use-scenario.js";
import type { ViewProps } from "./fields.js";
import { SavePokemon, useSavedPokemon } from "./saved.js";

function Uses({ link, name, saved }: ViewProps & { name: string; saved: SavedGoMonster }): JSX.Element {
  const { whole, edit } = useScenario();
  const putOn = (side: Side) => placing(link, whole, side, valueOfSaved(link, saved));
  return (
    <div class="buttons">
      {sides.map((side) => (
        <UseButton
          key={side}
          {...{ side, name }}
          isOn={isSameMonster(saved, savedFrom(link, whole, side))}
          onClick={() => edit(putOn(side))}
        />
      ))}
      <button type="button" aria-label={`League: ${name}`} onClick={() => edit({ ...putOn("a"), view: "league" })}>
        League
      </button>
    </div>
  );
}

export function SavedView({ link }: ViewProps): JSX.Element {
  const isEmpty = useSavedPokemon(link).length === 0;
  const lookOf: LookOf = (entry) => {
    const saved = entry.monster as SavedGoMonster;
    const { name, level, ivs, types, baseStats, stats } = link.rules.profile(monsterOfSaved(link, saved));
    const marks = (["shadow", "purified", "lucky"] as const).filter((mark) => saved[mark]).map(titleCase);
    return {
      emblem: <Emblem types={types} shape={Object.values(baseStats)} />,
      summary: `${[...marks, name].join(" ")}, level ${level} · ${formatIvs(ivs)} · ${stats.cp} CP`,
      details: <Uses {...{ link, saved }} name={nameOf(entry)} />,
    };
  };
  return (
    <div class="team-empty stack">
      {isEmpty && (
        <section class="card invitation">
          <h2>Save your Pokémon to use them in leagues and raids</h2>
          <SavePokemon link={link} look="primary" />
        </section>
      )}
      <SavedList lookOf={lookOf}>
        {!isEmpty && <SavePokemon link={link} />}
        <SavePokemon link={link} side="b" />
      </SavedList>
    </div>
  );
}
