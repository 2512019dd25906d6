import type { JSX } from "preact";
import type { BaseMonster, Profile } from "../../lib/battle.js";
import { InputError } from "../../lib/input-error.js";
import { longestName } from "../../lib/names.js";
import { quoted } from "../../lib/schema.js";
import type { Listed } from "../../storage/saved-monsters.js";
import { Icon } from "../parts/icon.js";
import { useScenario } from "../session/use-scenario.js";
import type { Kit } from "../views/kit.js";
import { MemberEmblem, MemberState } from "./marks.js";
import { nameOf, savedMember } from "./members.js";
import { UseButtons } from "./use-buttons.js";

interface Props {
  kit: Kit;
  entry: Listed;
  onRename(name: string): void;
  onDelete(): void;
}

/** The entry as the open rule set sees it, or why it cannot be used here. */
function useProfile({ link }: Kit, entry: Listed): Profile | string {
  const { rules, scenario } = useScenario();
  if (entry.kind === "damaged") return "It is damaged. It is kept as it is, and goes into an export.";
  if (entry.kind === "newer") return "A newer version of Tuxcalc saved it. It is kept as it is.";
  if (entry.rules !== rules) return `It is for the rule set ${quoted(entry.rules)}.`;
  try {
    return link.rules(scenario).profile(entry.monster as BaseMonster);
  } catch (error) {
    if (error instanceof InputError) return `It does not fit this data: ${error.message}.`;
    throw error;
  }
}

export function SavedEntry({ kit, entry, onRename, onDelete }: Props): JSX.Element {
  const profile = useProfile(kit, entry);
  const name = nameOf(entry);

  function rename({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    input.value = input.value.trim() || name;
    if (input.value !== name) onRename(input.value);
  }

  return (
    <li>
      <div class="roster-name">
        {typeof profile !== "string" && <MemberEmblem {...{ kit, profile }} />}
        {entry.kind === "monster" ? (
          <input
            key={name}
            type="text"
            aria-label={`Name of ${name}`}
            maxLength={longestName}
            defaultValue={name}
            onChange={rename}
          />
        ) : (
          <strong>{name}</strong>
        )}
        <button type="button" class="quiet" aria-label={`Delete ${name}`} onClick={onDelete}>
          <Icon name="close" />
        </button>
      </div>
      <p class="hint">
        {typeof profile === "string"
          ? profile
          : `${profile.name}, level ${profile.level} · ${profile.moves.join(", ")}`}
      </p>
      {!entry.isStored && <p class="problem">Not stored on this device.</p>}
      {entry.kind === "monster" && typeof profile !== "string" && (
        <>
          <MemberState link={kit.link} monster={entry.monster as BaseMonster} />
          <div class="buttons">
            <UseButtons link={kit.link} member={savedMember(entry)} />
          </div>
        </>
      )}
    </li>
  );
}
