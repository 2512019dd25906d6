import { useEffect, useMemo, useState } from "preact/hooks";
import { InputError } from "../../../lib/input-error.js";
import { checkSize } from "../../../lib/json-file.js";
import type { LightGameRules } from "../../../lib/tuxemon/game/types.js";
import { largestSave } from "../../../lib/tuxemon/save/limits.js";
import type { ImportedSave } from "../../../lib/tuxemon/save/types.js";
import { type Change, TextStore } from "../../../storage/text-store.js";
import { useStorageChanges } from "../../saved/device.js";

/** The last imported save. Its monsters are stored as the game wrote them, so one that needs a mod appears with it. */

const texts = new TextStore("tuxcalc.save.", () => localStorage);
const id = "tuxemon";

const importer = () => import("../../../lib/tuxemon/save/stored.js");

export interface StoredSave {
  fileName?: string;
  save?: ImportedSave;
  /** Why it cannot be shown, or will not outlast this visit. */
  problem?: string;
  /** While the first reading of one that is stored goes on. */
  isOpening?: boolean;
}

export async function storeSave(file: File): Promise<Change> {
  checkSize(file.size, largestSave);
  const { storedCopy } = await importer();
  return texts.writeOne(id, await storedCopy(file.name, new Uint8Array(await file.arrayBuffer())));
}

export const forgetSave = (): Change => texts.writeOne(id, undefined);

async function open(text: string, rules: LightGameRules): Promise<StoredSave> {
  const damaged = { problem: "The copy of your save on this device is damaged. Choose the file again." };
  try {
    const opened = (await importer()).openCopy(text, rules);
    if (opened === "newer") {
      return { problem: "A newer version of Tuxcalc stored your save. It is kept until you choose another." };
    }
    return opened === "damaged" ? damaged : opened;
  } catch (error) {
    return error instanceof InputError
      ? damaged
      : { problem: `Your save could not load (${(error as Error).message}).` };
  }
}

export function useStoredSave(rules: LightGameRules): StoredSave {
  const text = useMemo(() => texts.get(id), [useStorageChanges()]);
  const [opened, setOpened] = useState<StoredSave>({ isOpening: text !== undefined });
  useEffect(() => {
    let isCurrent = true;
    if (text === undefined) setOpened({});
    else void open(text, rules).then((result) => isCurrent && setOpened(result));
    return () => {
      isCurrent = false;
    };
  }, [text, rules]);
  if (!opened.save || texts.isStored(id)) return opened;
  return { ...opened, problem: `This browser’s storage is ${texts.refusal}, so this save lasts only until you leave.` };
}
