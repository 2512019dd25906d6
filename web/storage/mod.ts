import { createStore, del, get, set } from "idb-keyval";
import { baseData } from "../lib/tuxemon/base-data.js";
import { applyMod } from "../lib/tuxemon/mod/apply.js";
import type { ImportedMod } from "../lib/tuxemon/mod/types.js";
import { askToPersist } from "./persistence.js";

/** The mod is stored rather than its dataset, so that it is laid over newer base data when there is some. */
interface Stored {
  version: 1;
  /** The JSON of `{ mod, report }`. */
  json: string;
  checksum: number;
}

const store = createStore("tuxcalc", "mods");
const key = "tuxemon";
/** Tells the first load, which has no storage code, whether to fetch any; and other tabs, by changing, to follow. */
const marker = "tuxcalc.mod";

function checksumOf(text: string): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}

export async function readStoredMod(): Promise<ImportedMod> {
  const stored = await get<Stored>(key, store);
  if (stored?.version !== 1 || checksumOf(stored.json) !== stored.checksum)
    throw new Error("The stored mod is missing, damaged or of another version");
  const { mod, report }: ImportedMod = JSON.parse(stored.json);
  return { mod, report, data: applyMod(baseData, mod) };
}

export async function storeMod({ mod, report }: ImportedMod): Promise<void> {
  const json = JSON.stringify({ mod, report });
  const checksum = checksumOf(json);
  await set(key, { version: 1, json, checksum } satisfies Stored, store);
  localStorage.setItem(marker, `stored ${checksum}`);
  void askToPersist();
}

export async function forgetMod(): Promise<void> {
  localStorage.removeItem(marker);
  await del(key, store);
}
