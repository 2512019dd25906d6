import { type Fact, formatSigned } from "../format.js";
import type { Dataset, TasteRecord } from "./dataset.js";
import type { TuxemonStat, TuxemonStats } from "./types.js";
import { statNames } from "./vocabulary.js";

/** What a line of text says of a monster in both rule sets, so that it stands alone. */

/** "IVs 15 Melee / 7 HP", or nothing if each of `shown` is 0. */
export function byStat(
  label: string,
  table: TuxemonStats,
  shown: readonly TuxemonStat[],
  format: (value: number) => string = String,
): string {
  const parts = shown.filter((stat) => table[stat]).map((stat) => `${format(table[stat])} ${statNames[stat]}`);
  return parts.length > 0 ? `${label} ${parts.join(" / ")}`.trim() : "";
}

interface Individual {
  hp?: number;
  stages: TuxemonStats;
  stats: TuxemonStats;
  warm?: TasteRecord;
  cold?: TasteRecord;
}

/** @param shown The stats that bear on the answer. */
export const commonFacts = ({ hp, stages, stats, warm, cold }: Individual, shown: readonly TuxemonStat[]): Fact[] => [
  ...[warm, cold].map((taste) => shown.some((stat) => taste?.multipliers[stat]) && taste?.name),
  byStat("stats set to", stats, shown),
  byStat("", stages, shown, formatSigned),
  hp !== undefined && `${hp} HP left`,
];

export const typesFact = (types: readonly string[]): string => types.join("/") || "no type";

export const modFact = ({ mod }: Dataset): Fact => mod && `mod ${mod}`;

export const movesFact = (moves: readonly { name: string }[]): string =>
  `knows ${moves.map(({ name }) => name).join(" / ") || "nothing"}`;
