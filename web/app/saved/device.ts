import { useEffect, useState } from "preact/hooks";
import { InputError } from "../../lib/input-error.js";
import { SavedStore } from "../../storage/saved-monsters.js";
import type { Change } from "../../storage/text-store.js";
import type { Session } from "../session/session.js";

/** One for the page, like the storage behind it, so that what the device refused outlasts a change of view. */
export const savedMonsters = new SavedStore(() => localStorage);

const changeEvent = "tuxcalc-stored";

export const announceChange = (): void => void dispatchEvent(new Event(changeEvent));

/** Makes a change to what is stored a step of the one history. `text` says what it was, without a full stop. */
export function recordChange(session: Session, text: string, ...changes: Change[]): void {
  const all = (way: keyof Change) => (): void => {
    for (const change of changes) change[way]();
    announceChange();
  };
  session.record(text, { undo: all("undo"), redo: all("redo") });
  announceChange();
}

/** A count that rises whenever this tab or another changes what is stored. */
export function useStorageChanges(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const onChange = (): void => setCount((last) => last + 1);
    for (const event of ["storage", changeEvent]) addEventListener(event, onChange, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return count;
}

export function importFailure(file: File, error: unknown): string {
  const problem = error instanceof InputError ? error.problem : `could not be read (${(error as Error).message})`;
  return `${file.name} ${problem}. Nothing was changed.`;
}
