import { baseData } from "../../lib/tuxemon/base-data.js";
import type { Dataset } from "../../lib/tuxemon/dataset.js";
import type { ImportedMod } from "../../lib/tuxemon/mod/types.js";
import { readPreference } from "../../storage/preferences.js";
import type { Notice } from "../session/page.js";
import { builtInMod, type ModInUse } from "./built-in-mod.js";

export interface Active {
  imported?: ImportedMod;
  /** What went wrong with this device's storage, without a full stop. */
  trouble?: string;
}

/** The mod belongs to the device, so all calculators on a page share it. */
let active: Active | undefined;
let restoring: Promise<Active> | undefined;
let builtIn: ModInUse | undefined;
let fetching: Promise<void> | undefined;

/** `imported` is the user's own mod, or else the site's. */
export const activeMod = (): { imported?: ModInUse; own?: ImportedMod; builtIn?: ModInUse; trouble?: string } => ({
  trouble: active?.trouble,
  own: active?.imported,
  imported: active?.imported ?? builtIn,
  builtIn,
});

export function setActiveMod(next: Active): void {
  active = next;
}

/** False from when another tab changes the mod, until it has been read. */
export const isModKnown = (): boolean => active !== undefined;

window.addEventListener("storage", ({ key }) => {
  if (key !== "tuxcalc.mod") return;
  active = undefined;
  restoring = undefined;
});

async function restore(): Promise<Active> {
  if (!readPreference("mod")) return {};
  try {
    return { imported: await (await import("../../storage/mod.js")).readStoredMod() };
  } catch {
    return { trouble: "The mod saved on this device could not be read; import it again under Mods" };
  }
}

/** A failure is forgotten, so that it can be tried again. */
async function fetchBuiltIn(address: string): Promise<void> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    builtIn = await response.json();
  } catch (error) {
    fetching = undefined;
    throw error;
  }
}

/** The data that the page uses. */
export async function activeData(): Promise<Dataset> {
  restoring ??= restore();
  if (builtInMod.address) fetching ??= fetchBuiltIn(builtInMod.address);
  const started = restoring;
  const [restored] = await Promise.all([started, fetching]);
  if (started !== restoring) return activeData();
  active ??= restored;
  return activeMod().imported?.data ?? baseData;
}

/** For a page's `notice`, after `activeData`. */
export const dataNotice = (): Notice | undefined =>
  active?.trouble && !active.imported
    ? { title: `These are the ${builtIn ? "site" : "base game"}’s figures.`, lines: [active.trouble] }
    : undefined;
