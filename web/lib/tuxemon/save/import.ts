import { InputError } from "../../input-error.js";
import { longestName } from "../../names.js";
import { problems } from "../../problems.js";
import { noted } from "../../remarks.js";
import type { LightGameRules } from "../game/types.js";
import { readBag } from "./bag.js";
import { contentsOf, type SaveContents, valueAt } from "./contents.js";
import { decodeSave } from "./encoding.js";
import { readMonster } from "./monster.js";
import { type Era, saveNotes } from "./remarks.js";
import type { ImportedSave, SaveEntry } from "./types.js";

const knownVersion = 3;

/** Every build from 0.4.34 to early 2026 writes version 2, so only the monsters tell them apart. */
function eraOf(monsters: unknown[]): Era {
  if (monsters.some((saved) => typeof valueAt(saved, "moves.0") === "string")) return "0.4.34";
  const hasIvs = monsters.some((saved) => valueAt(saved, "individual_values"));
  return monsters.length === 0 || hasIvs ? "unknown" : "2024-2025";
}

export function readSave(contents: SaveContents, rules: LightGameRules): ImportedSave {
  const { monsters, monster_boxes, current_map } = contents;
  const version = Number(contents.version);
  const era = version < knownVersion ? eraOf(monsters) : undefined;
  const read = (list: unknown[]): SaveEntry[] => list.map((saved) => readMonster(saved, rules, era));
  const { bag, unread } = readBag(rules.dex, contents.items);
  const { mod } = rules.dex.data;
  return {
    party: read(monsters),
    boxes: Object.entries(monster_boxes).map(([name, box]) => ({
      name: name.slice(0, longestName),
      monsters: read(box),
    })),
    daycare: read(contents.daycare.parents),
    bag,
    progress: {
      ...(current_map && { map: current_map.replace(/^.*[/\\]|\.tmx$/gi, "") }),
      wins: contents.battles.map(({ opponent }) => opponent),
      variables: contents.game_variables,
    },
    ...noted(
      version > knownVersion && saveNotes.newerSave({ version, newest: knownVersion }),
      era && saveNotes.olderSave({ version, era, ...(mod && { mod }) }),
      unread > 0 && saveNotes.unreadItems({ count: unread }),
    ),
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
