import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { plural } from "../../lib/format.js";
import { checkSize } from "../../lib/json-file.js";
import { largestSavedFile } from "../../storage/saved-format.js";
import type { Listed } from "../../storage/saved-monsters.js";
import { download } from "../parts/download.js";
import { useSession } from "../session/use-scenario.js";
import { importFailure, mayBeCleared, recordChange, savedMonsters } from "./device.js";
import { type LookOf, SavedEntry } from "./entry.js";
import { nameOf } from "./members.js";
import { useSavedMonsters } from "./save-button.js";

const pageSize = 10;

function exportAll(): void {
  for (const [index, file] of savedMonsters.export().entries())
    download(`tuxcalc-monsters${index > 0 ? `-${index + 1}` : ""}.json`, file);
}

/** The device's saved monsters. With none, it is only the ways to get one: its children, and Import. */
export function SavedList({ lookOf, children }: { lookOf: LookOf; children?: ComponentChildren }): JSX.Element {
  const session = useSession();
  const entries = useSavedMonsters();
  const [shown, setShown] = useState(pageSize);
  const [failure, setFailure] = useState<string>();
  const fileInput = useRef<HTMLInputElement>(null);
  const importButton = useRef<HTMLButtonElement>(null);
  const { refusal } = savedMonsters.texts;
  const hasAny = entries.length > 0;

  function rename(entry: Listed, name: string): void {
    const change = savedMonsters.rename(entry.id, name);
    if (change) recordChange(session, `Renamed ${nameOf(entry)} to ${name}`, change);
  }

  function remove(entry: Listed): void {
    recordChange(session, `Deleted ${nameOf(entry)}`, savedMonsters.remove(entry.id));
    // Its button goes, which would otherwise drop the keyboard's focus.
    importButton.current?.focus({ preventScroll: true });
  }

  async function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    try {
      checkSize(file.size, largestSavedFile);
      const { added, alreadyHere, change } = savedMonsters.import(new Uint8Array(await file.arrayBuffer()));
      const text = `Added ${plural(added, "monster")}${alreadyHere > 0 ? `; ${alreadyHere} already here` : ""}`;
      setFailure(undefined);
      if (added > 0) recordChange(session, text, change);
      else session.news.value = [text];
    } catch (error) {
      setFailure(importFailure(file, error));
    }
  }

  return (
    <section class={hasAny ? "card" : "stack saving"}>
      {hasAny && <h2>Saved monsters</h2>}
      {hasAny && (
        <ul class="roster" aria-label="Saved monsters">
          {entries.slice(0, shown).map((entry) => (
            <SavedEntry
              key={entry.id}
              {...{ lookOf, entry }}
              onRename={(name) => rename(entry, name)}
              onDelete={() => remove(entry)}
            />
          ))}
        </ul>
      )}
      {entries.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown * 3)}>
          Show more ({entries.length - shown} left)
        </button>
      )}
      <div class="buttons">
        {children}
        <button ref={importButton} type="button" class="quiet" onClick={() => fileInput.current?.click()}>
          {hasAny ? "Import" : "Import saved monsters"}
        </button>
        {hasAny && (
          <button type="button" class="quiet" onClick={exportAll}>
            Export
          </button>
        )}
        <input ref={fileInput} type="file" hidden onChange={take} />
      </div>
      {refusal && (
        <p class="problem" role="alert">
          This browser’s storage is {refusal}, so changes last only until you leave. Export your monsters to keep them.
        </p>
      )}
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
      {hasAny && (
        <p class="hint">
          They stay in this browser{mayBeCleared.value && ", which may clear them when it is short of space"}. Export
          them for a backup, or to move them to another device.
        </p>
      )}
    </section>
  );
}
