import { useMemo } from "preact/hooks";
import { checkSize } from "../../../lib/json-file.js";
import { limits } from "../../../lib/pokemon/sets/limits.js";
import { TextStore } from "../../../storage/text-store.js";
import { announceChange, useStorageChanges } from "../../saved/device.js";

const texts = new TextStore("tuxcalc.sets.", () => localStorage);

export interface PastedText {
  text: string;
  /** False if the device refused it, so that it lasts only until the page is left. */
  isStored: boolean;
  /** Throws an `InputError` if it is too large to keep. */
  set(text: string): void;
}

function set(text: string): void {
  checkSize(text.length, limits.bytes);
  texts.set("text", text || undefined);
  announceChange();
}

/** The text is kept, not the sets, so that its mistakes and other generations' sets are never lost. */
export function usePastedText(): PastedText {
  return useMemo(
    () => ({ text: texts.all().get("text") ?? "", isStored: texts.isStored("text"), set }),
    [useStorageChanges()],
  );
}
