import { createStore, del, get, set } from "idb-keyval";
import { baseData } from "../lib/tuxemon/base-data.js";
import { applyMod } from "../lib/tuxemon/mod/apply.js";
import type { ImportedMod } from "../lib/tuxemon/mod/types.js";
import { decodeMod, encodeMod, type StoredMod } from "./mod-format.js";
import { askToPersist } from "./persistence.js";

const store = createStore("tuxcalc", "mods");
const key = "tuxemon";
/** Tells the first load, which has no storage code, whether to fetch any; and other tabs, by changing, to follow. */
const marker = "tuxcalc.mod";

export async function readStoredMod(): Promise<ImportedMod> {
  const { mod, report } = decodeMod(await get<StoredMod>(key, store));
  return { mod, report, data: applyMod(baseData, mod) };
}

export async function storeMod(imported: ImportedMod): Promise<void> {
  const stored = encodeMod(imported);
  await set(key, stored, store);
  localStorage.setItem(marker, `stored ${stored.checksum}`);
  void askToPersist();
}

export async function forgetMod(): Promise<void> {
  localStorage.removeItem(marker);
  await del(key, store);
}
