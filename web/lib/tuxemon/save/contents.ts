import { fileError } from "../../json-file.js";
import { nameKey } from "../../names.js";
import { isRecord } from "../../schema.js";
import { mostBoxes, mostMonstersInSave } from "./limits.js";
import { saveProblems } from "./remarks.js";

/** A save with only its monsters left, which is itself a valid save. */
export interface SaveContents {
  version?: unknown;
  monsters: unknown[];
  monster_boxes: Record<string, unknown[]>;
}

const monsterKeys = [
  ...["slug", "name", "level", "total_experience", "exp_group_slug", "current_hp", "taste_cold", "taste_warm"],
  ...["individual_values", "training_points", "modifiers", "moves", "held_item", "status"],
  ...["acquisition", "gender", "bond_dict", "bond"],
];

function child(parent: unknown, key: string): unknown {
  if (Array.isArray(parent)) return parent[Number(key)];
  if (!isRecord(parent)) return undefined;
  if (Object.hasOwn(parent, key)) return parent[key];
  const wanted = nameKey(key);
  return Object.entries(parent).find(([each]) => nameKey(each) === wanted)?.[1];
}

/** The value at a dotted path, however an edit has spelled its keys. Null counts as absent. */
export const valueAt = (saved: unknown, path: string): unknown => path.split(".").reduce(child, saved) ?? undefined;

const trimmed = (monster: unknown): unknown =>
  Object.fromEntries(monsterKeys.map((key) => [key, valueAt(monster, key)]));

export function contentsOf(save: unknown): SaveContents {
  const player = valueAt(save, "npc_state") ?? save;
  const party = valueAt(player, "monsters");
  if (valueAt(save, "format") === "tuxcalc-saved-monsters") {
    throw fileError(saveProblems.savedMonstersFile());
  }
  if (!Array.isArray(party)) throw fileError(saveProblems.notSave());

  const boxes = valueAt(player, "monster_boxes") ?? {};
  if (!isRecord(boxes) || !Object.values(boxes).every(Array.isArray)) {
    throw fileError(saveProblems.damagedBoxes());
  }
  const lists = Object.entries(boxes as Record<string, unknown[]>);
  if (lists.length > mostBoxes) throw fileError(saveProblems.tooMany({ things: "boxes", most: mostBoxes }));
  if (lists.reduce((count, [, box]) => count + box.length, party.length) > mostMonstersInSave) {
    throw fileError(saveProblems.tooMany({ things: "monsters", most: mostMonstersInSave }));
  }
  return {
    version: valueAt(save, "version"),
    monsters: party.map(trimmed),
    monster_boxes: Object.fromEntries(lists.map(([name, box]) => [name, box.map(trimmed)])),
  };
}
