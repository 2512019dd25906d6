import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { plural } from "../../lib/format.js";
import { checkSize } from "../../lib/json-file.js";
import type { BattleLink } from "../../link/battle.js";
import { type Side, sides } from "../../link/monster.js";
import { largestSavedFile } from "../../storage/saved-format.js";
import type { Listed, Undo } from "../../storage/saved-monsters.js";
import { Panel } from "../controls/panels.js";
import { download } from "../parts/download.js";
import { Icon } from "../parts/icon.js";
import { useScenario } from "../session/use-scenario.js";
import { announceChange, importFailure, savedMonsters, useStorageChanges } from "./device.js";
import { nameOf, SavedEntry } from "./entry.js";

interface Outcome {
  text: string;
  isFailure?: boolean;
  undo?: Undo;
}

const pageSize = 10;

/** Newest first. */
export function useSavedMonsters(): Listed[] {
  return useMemo(() => savedMonsters.list().reverse(), [useStorageChanges()]);
}

/** The device's saved monsters, for any rule set with battles. */
export function SavedPanel({ link }: { link: BattleLink }): JSX.Element {
  const { rules, scenario, problems } = useScenario();
  const entries = useSavedMonsters();
  const [shown, setShown] = useState(pageSize);
  const [outcome, setOutcome] = useState<Outcome>();
  const fileInput = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const { refusal } = savedMonsters.texts;

  function report(text: string, undo?: Undo): void {
    setOutcome({ text, undo });
    announceChange();
  }

  /** For an action whose button goes away, which would otherwise drop the keyboard's focus. */
  function reportWithFocus(text: string, undo?: Undo): void {
    report(text, undo);
    status.current?.focus();
  }

  const speciesOn = (side: Side): string => link.rules(scenario).profile(link.monster(scenario, side)).name;

  function save(side: Side): void {
    const name = speciesOn(side);
    savedMonsters.add({ rules, name, monster: link.monster(scenario, side) });
    report(`Added ${name}.`);
  }

  function undo(): void {
    outcome?.undo?.();
    reportWithFocus("Undone.");
  }

  async function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    try {
      checkSize(file.size, largestSavedFile);
      const { added, alreadyHere } = savedMonsters.import(new Uint8Array(await file.arrayBuffer()));
      report(`Added ${plural(added, "monster")}${alreadyHere > 0 ? `; ${alreadyHere} already here` : ""}.`);
    } catch (error) {
      setOutcome({ text: importFailure(file, error), isFailure: true });
    }
  }

  return (
    <Panel title="Saved monsters">
      <div class="buttons">
        {sides.map((side) => (
          <button key={side} type="button" disabled={problems.size > 0} onClick={() => save(side)}>
            <Icon name="add" />
            Save {speciesOn(side)}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button
          type="button"
          disabled={entries.length === 0}
          onClick={() => download("tuxcalc-monsters.json", savedMonsters.export())}
        >
          Export
        </button>
        <button type="button" onClick={() => fileInput.current?.click()}>
          Import
        </button>
        <input ref={fileInput} type="file" hidden onChange={take} />
      </div>
      {refusal && (
        <p class="problem" role="alert">
          This browser’s storage is {refusal}, so changes last only until you leave. Export your monsters to keep them.
        </p>
      )}
      <p ref={status} class={outcome?.isFailure ? "problem" : "hint"} aria-live="polite" tabIndex={-1}>
        {outcome?.text ?? "They stay in this browser. Export them for a backup, or to move them to another device."}{" "}
        {outcome?.undo && (
          <button type="button" class="link" onClick={undo}>
            Undo
          </button>
        )}
      </p>
      {entries.length > 0 && (
        <ul class="roster" aria-label="Saved monsters">
          {entries.slice(0, shown).map((entry) => (
            <SavedEntry
              key={entry.id}
              {...{ link, entry }}
              onRename={(name) => report(`Renamed ${nameOf(entry)} to ${name}.`, savedMonsters.rename(entry.id, name))}
              onDelete={() => reportWithFocus(`Deleted ${nameOf(entry)}.`, savedMonsters.remove(entry.id))}
            />
          ))}
        </ul>
      )}
      {entries.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown * 3)}>
          Show more ({entries.length - shown} left)
        </button>
      )}
    </Panel>
  );
}
