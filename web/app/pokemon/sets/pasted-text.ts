import { useMemo, useRef } from "preact/hooks";
import { checkSize } from "../../../lib/json-file.js";
import { limits } from "../../../lib/pokemon/sets/limits.js";
import { type Change, TextStore, type Texts } from "../../../storage/text-store.js";
import { announceChange, recordChange, useStorageChanges } from "../../saved/device.js";
import { useSession } from "../../session/use-scenario.js";

export const setTexts = new TextStore("tuxcalc.sets.", () => localStorage);
export const textId = "text";

export interface PastedText {
  text: string;
  /** False if the device refused it, so that it lasts only until the page is left. */
  isStored: boolean;
  /** Throws an `InputError` if it is too large to keep. Without `words` to say what was done, it was typed. */
  set(text: string, words?: string): void;
  endTyping(): void;
}

/** A spell of typing is one step, whose change grows with each key. */
interface Spell {
  step: number;
  before: Texts;
  change: Change;
}

/** The text is kept, not the sets, so that its mistakes and other generations' sets are never lost. */
export function usePastedText(): PastedText {
  const session = useSession();
  const typing = useRef<Spell | undefined>(undefined);

  function set(text: string, words?: string): void {
    checkSize(text.length, limits.bytes);
    const after = new Map([[textId, text || undefined]]);
    const open = typing.current;
    if (!words && open?.step === session.history.index.value) {
      open.change = setTexts.write(after, open.before);
      announceChange();
      return;
    }
    const before = new Map([[textId, setTexts.get(textId)]]);
    const spell = { step: session.history.index.value + 1, before, change: setTexts.write(after) };
    recordChange(session, words ?? "", { undo: () => spell.change.undo(), redo: () => spell.change.redo() });
    // Typing needs no announcement.
    if (!words) session.news.value = [];
    typing.current = words ? undefined : spell;
  }

  function endTyping(): void {
    typing.current = undefined;
  }

  return useMemo(
    () => ({ text: setTexts.get(textId) ?? "", isStored: setTexts.isStored(textId), set, endTyping }),
    [useStorageChanges()],
  );
}
