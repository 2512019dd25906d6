import { signal } from "@preact/signals";
import { InputError } from "../../lib/input-error.js";
import { onOtherTabsChange } from "../../storage/other-tabs.js";
import { askToPersist } from "../../storage/persistence.js";
import { SavedStore } from "../../storage/saved-monsters.js";
import { type Change, heldBecause, storeHeld } from "../../storage/text-store.js";
import type { Session } from "../session/session.js";

/** One for the page, like the storage behind it, so that what the device refused outlasts a change of view. */
export const savedMonsters = new SavedStore(() => localStorage);

const changes = signal(0);
/** Whether the browser, when asked, would not promise to keep what is stored. */
export const mayBeCleared = signal(false);

const warnOfLoss = (event: Event): void => event.preventDefault();

export function announceChange(): void {
  changes.value++;
  // Only for as long as it is needed, as the listener keeps a page out of some browsers' back-forward cache.
  if (heldBecause()) addEventListener("beforeunload", warnOfLoss);
  else removeEventListener("beforeunload", warnOfLoss);
}

onOtherTabsChange(() => {
  storeHeld();
  announceChange();
});

/** Makes a change to what is stored a step of the one history. `text` says what it was, without a full stop. */
export function recordChange(session: Session, text: string, ...made: Change[]): void {
  const all = (way: keyof Change) => (): void => {
    for (const change of made) change[way]();
    announceChange();
  };
  session.record(text, { undo: all("undo"), redo: all("redo") });
  const refusal = heldBecause();
  if (refusal) session.news.value = [text, `Storage is ${refusal}, so changes last only until you leave`];
  announceChange();
  void askToPersist().then((isKept) => {
    mayBeCleared.value = !isKept;
  });
}

/** A count that rises whenever this tab or another changes what is stored. */
export const useStorageChanges = (): number => changes.value;

export function importFailure(file: File, error: unknown): string {
  const problem = error instanceof InputError ? error.problem : `could not be read (${(error as Error).message})`;
  return `${file.name} ${problem}. Nothing was changed.`;
}
