import { matchNames, slugsOf } from "../../lib/dungeon/vocabulary.js";
import { nameKey } from "../../lib/names.js";
import { toNumber } from "../../lib/number-text.js";
import { splitList } from "../scenario.js";

/** A trip as a link writes it: `step:200,link:5:4,eat:1:apple`. Cells stay text, as a half-typed one must. */

export interface LegText {
  kind: string;
  count: string;
  /** A link's moves, an Alliance's participants, or the cells of a meal. */
  details: string[];
}

export const cellsOf = (text: string): string[] => text.split(":").map((cell) => cell.trim());

export const joinCells = (cells: readonly string[]): string => cells.join(":").replace(/:+$/, "");

export function readLegs(text: string): LegText[] {
  return splitList(text).map((leg) => {
    const [kind = "", count = "1", ...details] = cellsOf(leg);
    return { kind: nameKey(kind), count, details };
  });
}

export function writeLegs(legs: readonly LegText[]): string {
  // The colon stays after an emptied count, which would otherwise read as 1.
  return legs.map(({ kind, count, details }) => `${kind}:${joinCells([count, ...details])}`).join();
}

/** A meal is its food, then a Gummi's matches, then the user's own figures: `gummi:same:neutral`, `apple:50:5`. */
export interface MealText {
  food: string;
  matches: string[];
  restores: string;
  raises: string;
  surplus: string[];
}

const isMatch = (cell: string): boolean => slugsOf(matchNames).some((slug) => nameKey(slug) === nameKey(cell));

export function readMeal([food = "apple", ...cells]: readonly string[]): MealText {
  const [restores = "", raises = "", ...surplus] = cells.filter((cell) => !isMatch(cell));
  return { food, matches: cells.filter(isMatch), restores, raises, surplus };
}

export const writeMeal = ({ food, matches, restores, raises }: MealText): string[] => [
  food,
  ...matches,
  restores,
  raises,
];

const numberIn = (cell = ""): number | string | undefined => (cell === "" ? undefined : toNumber(cell));

/** A cell too many becomes a key that the API refuses. */
const surplusOf = (cells: readonly string[]): object => (cells.length > 0 ? { surplus: cells } : {});

export function mealInput(cells: readonly string[]): object {
  const { food, matches, restores, raises, surplus } = readMeal(cells);
  const own = { restores: numberIn(restores), raises: numberIn(raises) };
  return { food, ...(matches.length > 0 && { matches }), ...own, ...surplusOf(surplus) };
}

export function legInput({ kind, count, details }: LegText): object {
  const leg = { kind, count: toNumber(count) };
  if (kind === "eat") return { ...leg, ...mealInput(details) };
  if (kind !== "link" && kind !== "alliance") return { ...leg, ...surplusOf(details) };
  return { ...leg, [kind === "link" ? "moves" : "participants"]: numberIn(details[0]), ...surplusOf(details.slice(1)) };
}
