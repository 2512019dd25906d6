import type { TuxemonRange, TuxemonStat } from "./types.js";

export const statNames: Record<TuxemonStat, string> = {
  hp: "HP",
  melee: "Melee",
  armour: "Armour",
  ranged: "Ranged",
  dodge: "Dodge",
  speed: "Speed",
};

export const stats = Object.keys(statNames) as TuxemonStat[];
export const stagedStats = stats.filter((stat) => stat !== "hp");
export const ranges: readonly TuxemonRange[] = ["melee", "touch", "ranged", "reach", "reliable", "special"];
export const maxLevel = 100;
