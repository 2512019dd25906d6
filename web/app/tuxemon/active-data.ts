import { baseData } from "../../lib/tuxemon/base-data.js";
import type { Dataset } from "../../lib/tuxemon/dataset.js";
import type { ImportedMod } from "../../lib/tuxemon/mod/types.js";
import { readPreference } from "../shell/preferences.js";
import type { Notice } from "../shell/session.js";

export interface Active {
  imported?: ImportedMod;
  /** What went wrong with this device's storage, without a full stop. */
  trouble?: string;
}

/** The mod belongs to the device, so all calculators on a page share it. */
let active: Active | undefined;
let restoring: Promise<Active> | undefined;

export const activeMod = (): Active => active ?? {};

export function setActiveMod(next: Active): void {
  active = next;
}

async function restore(): Promise<Active> {
  if (!readPreference("mod")) return {};
  try {
    return { imported: await (await import("./mods/storage.js")).readStoredMod() };
  } catch {
    return { trouble: "The mod saved on this device could not be read; import it again under Mods" };
  }
}

/** The data that the page uses. */
export async function activeData(): Promise<Dataset> {
  restoring ??= restore();
  const restored = await restoring;
  active ??= restored;
  return active.imported?.data ?? baseData;
}

/** For a page's `notice`, after `activeData`. */
export const dataNotice = (): Notice | undefined =>
  active?.trouble && !active.imported
    ? { title: "These are the base game’s figures.", lines: [active.trouble] }
    : undefined;
