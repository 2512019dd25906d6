import type { ImportedMod } from "../lib/tuxemon/mod/types.js";

/** The mod is stored rather than its dataset, so that it is laid over newer base data when there is some. */
export type KeptMod = Pick<ImportedMod, "mod" | "report">;

export interface StoredMod {
  /** Version 2 added items, balls, the world and sprites, which an older page would drop in silence. */
  version: 1 | 2;
  /** The JSON of a `KeptMod`. */
  json: string;
  checksum: number;
}

function checksumOf(text: string): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}

export function encodeMod({ mod, report }: KeptMod): StoredMod {
  const json = JSON.stringify({ mod, report });
  return { version: 2, json, checksum: checksumOf(json) };
}

/** A mod of version 1 is one of version 2 with none of the new parts, so it keeps the base game's. */
export function decodeMod(stored: StoredMod | undefined): KeptMod {
  if (!stored || ![1, 2].includes(stored.version) || checksumOf(stored.json) !== stored.checksum)
    throw new Error("The stored mod is missing, damaged or of another version");
  return JSON.parse(stored.json);
}
