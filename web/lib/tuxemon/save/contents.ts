import { fileError } from "../../json-file.js";
import { longestName, nameKey } from "../../names.js";
import { isRecord } from "../../schema.js";
import { stats } from "../vocabulary.js";
import { mostBattlesInSave, mostBoxes, mostItemsInSave, mostMonstersInSave, mostVariablesInSave } from "./limits.js";
import { saveProblems } from "./remarks.js";

/** A save with only what we read left, which is itself a valid save. */
export interface SaveContents {
  version?: unknown;
  monsters: unknown[];
  monster_boxes: Record<string, unknown[]>;
  daycare: { parents: unknown[] };
  items: { slug: unknown; quantity: unknown }[];
  /** Only the player's wins. */
  battles: { opponent: string; outcome: "won" }[];
  current_map?: string;
  game_variables: Record<string, string>;
}

const monsterKeys = [
  ...["slug", "name", "level", "total_experience", "exp_group_slug", "current_hp", "taste_cold", "taste_warm"],
  ...["individual_values", "training_points", "modifiers", "moves", "held_item", "status"],
  ...["acquisition", "gender", "bond_dict", "bond"],
  // Until 2025.
  ...["condition", "traded", ...stats.map((stat) => `mod_${stat}`)],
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

function limited<T>(list: T[], things: string, most: number): T[] {
  if (list.length > most) throw fileError(saveProblems.tooMany({ things, most }));
  return list;
}

function listAt(player: unknown, key: string): unknown[] {
  const list = valueAt(player, key) ?? [];
  if (!Array.isArray(list)) throw fileError(saveProblems.damagedPart({ key, kind: "a list" }));
  return list;
}

function entriesAt(player: unknown, key: string): [string, unknown][] {
  const table = valueAt(player, key) ?? {};
  if (!isRecord(table)) throw fileError(saveProblems.damagedPart({ key, kind: "an object" }));
  return Object.entries(table);
}

export function textAt(saved: unknown, key: string): string {
  const value = valueAt(saved, key);
  return typeof value === "string" ? value.trim().slice(0, longestName) : "";
}

/** 0.4.34 keeps the bag as `inventory`, a count for each slug. */
function itemsOf(player: unknown): SaveContents["items"] {
  const counted = limited(entriesAt(player, "inventory"), "items", mostItemsInSave);
  const listed = limited(listAt(player, "items"), "items", mostItemsInSave - counted.length);
  return [
    ...counted.map(([slug, quantity]) => ({ slug, quantity })),
    ...listed.map((item) => ({ slug: valueAt(item, "slug"), quantity: valueAt(item, "quantity") })),
  ];
}

/** Some versions list the other side's result too, and the earliest name no fighter. */
function winsOf(player: unknown): SaveContents["battles"] {
  const own = ["", "player", textAt(player, "player_slug") || "npc_red"].map(nameKey);
  return limited(listAt(player, "battles"), "battles", mostBattlesInSave)
    .filter((battle) => own.includes(nameKey(textAt(battle, "fighter"))))
    .filter((battle) => nameKey(textAt(battle, "outcome")) === "won" && textAt(battle, "opponent"))
    .map((battle) => ({ opponent: textAt(battle, "opponent"), outcome: "won" }));
}

/** The story's choices are short texts and numbers. */
const variablesOf = (player: unknown): Record<string, string> =>
  Object.fromEntries(
    limited(entriesAt(player, "game_variables"), "variables", mostVariablesInSave)
      .filter(([, value]) => typeof value === "string" || typeof value === "number")
      .map(([key, value]) => [key, String(value)])
      .filter((entry) => entry.every((part) => part.length <= longestName)),
  );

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
  const parents = listAt(player, "daycare.parents");
  if (lists.reduce((count, [, box]) => count + box.length, party.length + parents.length) > mostMonstersInSave) {
    throw fileError(saveProblems.tooMany({ things: "monsters", most: mostMonstersInSave }));
  }
  return {
    version: valueAt(save, "version"),
    monsters: party.map(trimmed),
    monster_boxes: Object.fromEntries(lists.map(([name, box]) => [name, box.map(trimmed)])),
    daycare: { parents: parents.map(trimmed) },
    items: itemsOf(player),
    battles: winsOf(player),
    current_map: textAt(player, "current_map") || undefined,
    game_variables: variablesOf(player),
  };
}
