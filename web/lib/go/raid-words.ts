import { plural } from "../format.js";
import type { TextTable } from "../table-text.js";
import type {
  GoBossProfile,
  GoRaidCounter,
  GoRaidMove,
  GoRaidMoveset,
  GoRaidOutlook,
  GoRaidTier,
} from "./raid-types.js";
import { formatIvs } from "./words.js";

/** How a raid's figures read, on the page and in text. */

export const tierNames: Readonly<Record<GoRaidTier, string>> = {
  "one-star": "One-star",
  "three-star": "Three-star",
  "five-star": "Five-star",
  mega: "Mega",
  "legendary-mega": "Legendary Mega",
  elite: "Elite",
  "super-mega": "Super Mega",
  "shadow-one-star": "Shadow one-star",
  "shadow-three-star": "Shadow three-star",
  "shadow-five-star": "Shadow five-star",
};

/** "Mewtwo, five-star raid" */
export const bossTitle = ({ name, tier }: GoBossProfile): string =>
  `${name}, ${tierNames[tier].toLowerCase().replace("mega", "Mega")} raid`;

const moveText = ({ name, mark }: GoRaidMove): string => (mark ? `${name} (${mark})` : name);
export const movesText = ({ fast, charged }: GoRaidMoveset): string => `${moveText(fast)} and ${moveText(charged)}`;

export const trainersText = ({ trainers }: GoRaidOutlook): string =>
  trainers === null ? "over 20 trainers" : plural(trainers, "trainer");

/** "2 trainers win in about 170 s of 300" */
export function outlookText(outlook: GoRaidOutlook, { timer }: GoBossProfile): string {
  const { trainers, groupSeconds } = outlook;
  const time = `about ${Math.round(groupSeconds)} s of ${timer}`;
  if (trainers === null) return `even 20 trainers would need ${time}`;
  return `${trainersText(outlook)} ${trainers === 1 ? "wins" : "win"} in ${time}`;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

export const movesetHeadings = ["Fast move", "Charged move", "DPS", "TDO", "Score", "Seconds alone", "Trainers"];
export const movesetCells = (set: GoRaidMoveset, write: (figure: number) => string | number): (string | number)[] => [
  moveText(set.fast),
  moveText(set.charged),
  ...[set.dps, set.tdo, set.score, set.seconds].map(write),
  set.trainers ?? "over 20",
];

export const countersTable = (counters: readonly GoRaidCounter[]): TextTable => ({
  headings: ["Rank", "Attacker", "Level", "IVs", ...movesetHeadings, "Notes"],
  rows: counters.map((each) => [
    each.rank,
    each.name,
    each.level,
    formatIvs(each.ivs),
    ...movesetCells(each, tenths),
    each.notes.join(" "),
  ]),
});
