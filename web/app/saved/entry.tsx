import type { ComponentChildren, JSX } from "preact";
import { InputError } from "../../lib/input-error.js";
import { longestName } from "../../lib/names.js";
import { quoted } from "../../lib/schema.js";
import type { Listed } from "../../storage/saved-monsters.js";
import { Icon } from "../parts/icon.js";
import { useScenario } from "../session/use-scenario.js";
import { nameOf } from "./members.js";

interface Look {
  emblem: ComponentChildren;
  summary: string;
  /** Its state, and the ways to use it. */
  details: ComponentChildren;
}

/** How a rule set shows one of its own entries. It throws an `InputError` for one that its data does not allow. */
export type LookOf = (entry: Listed & { kind: "monster" }) => Look;

interface Props {
  lookOf: LookOf;
  entry: Listed;
  onRename(name: string): void;
  onDelete(): void;
}

/** The entry as the open rule set sees it, or why it cannot be used here. */
function useLook(lookOf: LookOf, entry: Listed): Look | string {
  const { rules } = useScenario();
  if (entry.kind === "damaged") return "It is damaged. It is kept as it is, and goes into an export.";
  if (entry.kind === "newer") return "A newer version of Tuxcalc saved it. It is kept as it is.";
  if (entry.rules !== rules) return `It is for the rule set ${quoted(entry.rules)}.`;
  try {
    return lookOf(entry);
  } catch (error) {
    if (error instanceof InputError) return `It does not fit this data: ${error.message}.`;
    throw error;
  }
}

export function SavedEntry({ lookOf, entry, onRename, onDelete }: Props): JSX.Element {
  const look = useLook(lookOf, entry);
  const name = nameOf(entry);

  function rename({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    input.value = input.value.trim() || name;
    if (input.value !== name) onRename(input.value);
  }

  return (
    <li>
      <div class="roster-name">
        {typeof look !== "string" && look.emblem}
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
      <p class="hint">{typeof look === "string" ? look : look.summary}</p>
      {!entry.isStored && <p class="problem">Not stored on this device.</p>}
      {typeof look !== "string" && look.details}
    </li>
  );
}
