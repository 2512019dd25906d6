import type { JSX } from "preact";
import type { BaseMonster } from "../../lib/battle.js";
import { type Side, sides } from "../../link/monster.js";
import { useScenario } from "../session/use-scenario.js";
import type { Kit } from "../views/kit.js";
import type { LookOf } from "./entry.js";
import { SavedList } from "./list.js";
import { MemberEmblem, MemberState } from "./marks.js";
import { savedMember } from "./members.js";
import { SaveSideButton } from "./save-button.js";
import { UseButtons } from "./use-buttons.js";

/** The device's saved monsters, for a rule set with a `Kit`. */
export function SavedPanel({ kit, offers = sides }: { kit: Kit; offers?: readonly Side[] }): JSX.Element {
  const { scenario } = useScenario();
  const { link } = kit;
  const lookOf: LookOf = (entry) => {
    const monster = entry.monster as BaseMonster;
    const profile = link.rules(scenario).profile(monster);
    return {
      emblem: <MemberEmblem {...{ kit, profile }} />,
      summary: `${profile.name}, level ${profile.level} · ${profile.moves.join(", ")}`,
      details: (
        <>
          <MemberState {...{ link, monster }} />
          <div class="buttons">
            <UseButtons link={link} member={savedMember(entry)} />
          </div>
        </>
      ),
    };
  };
  return (
    <SavedList lookOf={lookOf}>
      {offers.map((side) => (
        <SaveSideButton key={side} {...{ link, side }} />
      ))}
    </SavedList>
  );
}
