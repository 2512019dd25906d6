import { parseJson } from "../../json-file.js";
import { noted } from "../../remarks.js";
import { isRecord } from "../../schema.js";
import type { LightGameRules } from "../game/types.js";
import { contentsOf } from "./contents.js";
import { decodeSave } from "./encoding.js";
import { readSave } from "./import.js";
import { saveNotes } from "./remarks.js";
import type { ImportedSave } from "./types.js";

/** The copy of a save that the page keeps. Version 1 held only the party and the boxes, in the same form. */
const storedVersion = 2;

export async function storedCopy(fileName: string, file: Uint8Array): Promise<string> {
  return JSON.stringify({ version: storedVersion, fileName, save: contentsOf(await decodeSave(file)) });
}

/** Throws an InputError, as well, for some damage. */
export function openCopy(
  text: string,
  rules: LightGameRules,
): { fileName: string; save: ImportedSave } | "damaged" | "newer" {
  const stored = parseJson(text);
  if (!isRecord(stored) || typeof stored.version !== "number") return "damaged";
  if (stored.version > storedVersion) return "newer";
  const save = readSave(contentsOf(stored.save), rules);
  const notes = noted(...(save.remarks ?? []), stored.version < storedVersion && saveNotes.partialCopy());
  return { fileName: String(stored.fileName), save: { ...save, ...notes } };
}
