import { InputError } from "../../input-error.js";
import { longestName } from "../../names.js";
import type { GameRules } from "../game/types.js";
import { contentsOf, type SaveContents } from "./contents.js";
import { decodeSave } from "./encoding.js";
import { readMonster } from "./monster.js";
import type { ImportedSave, SaveEntry } from "./types.js";

export { contentsOf, decodeSave };

const knownVersion = 3;

export function readSave({ version, monsters, monster_boxes }: SaveContents, rules: GameRules): ImportedSave {
  const read = (list: unknown[]): SaveEntry[] => list.map((saved) => readMonster(saved, rules));
  const newer = `This save has version ${version}, and the newest that we know is ${knownVersion}; check its figures.`;
  return {
    party: read(monsters),
    boxes: Object.entries(monster_boxes).map(([name, box]) => ({
      name: name.slice(0, longestName),
      monsters: read(box),
    })),
    notes: Number(version) > knownVersion ? [newer] : [],
  };
}

export async function importSave(file: Uint8Array | ArrayBuffer | string, rules: GameRules): Promise<ImportedSave> {
  if (typeof rules?.trainingOnLoad !== "function") throw new InputError("rules", "must be the tuxemon rule set");
  return readSave(contentsOf(await decodeSave(file)), rules);
}
