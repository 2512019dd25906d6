import { InputError } from "../../input-error.js";
import { longestName } from "../../names.js";
import { problems } from "../../problems.js";
import { noted } from "../../remarks.js";
import type { LightGameRules } from "../game/types.js";
import { contentsOf, type SaveContents } from "./contents.js";
import { decodeSave } from "./encoding.js";
import { readMonster } from "./monster.js";
import { saveNotes } from "./remarks.js";
import type { ImportedSave, SaveEntry } from "./types.js";

export { contentsOf, decodeSave };

const knownVersion = 3;

export function readSave({ version, monsters, monster_boxes }: SaveContents, rules: LightGameRules): ImportedSave {
  const read = (list: unknown[]): SaveEntry[] => list.map((saved) => readMonster(saved, rules));
  return {
    party: read(monsters),
    boxes: Object.entries(monster_boxes).map(([name, box]) => ({
      name: name.slice(0, longestName),
      monsters: read(box),
    })),
    ...noted(Number(version) > knownVersion && saveNotes.newerSave({ version: Number(version), newest: knownVersion })),
  };
}

export async function importSave(
  file: Uint8Array | ArrayBuffer | string,
  rules: LightGameRules,
): Promise<ImportedSave> {
  if (typeof rules?.trainingOnLoad !== "function")
    throw new InputError("rules", problems.wrongRules({ needed: ["tuxemon"] }));
  return readSave(contentsOf(await decodeSave(file)), rules);
}
