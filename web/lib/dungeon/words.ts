import { formatNumber } from "../format.js";
import { listOf } from "../names.js";
import type {
  BellyOutcome,
  BellyResult,
  DungeonActionKind,
  DungeonFigures,
  DungeonFood,
  FoodOutcome,
  SpeedOutcome,
} from "./types.js";
import { foodNames } from "./vocabulary.js";

/** How results read. */

export const formatCount = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Thousandths in full and sevenths to two places, but never 0 unless it is so. */
export function formatBelly(belly: number): string {
  const isInThousandths = Number(belly.toFixed(3)) === belly;
  return formatNumber(belly, isInThousandths ? 3 : belly < 0.01 ? 4 : 2);
}

export const byFigures: Record<DungeonFigures, string> = {
  bulbapedia: "By Bulbapedia’s figures",
  measured: "By the measured figures",
};

/** For those that an empty Belly may forbid. */
export const activityNames: Partial<Record<DungeonActionKind, string>> = {
  run: "running",
  link: "linked moves",
  alliance: "Alliances",
};

export function tripWords({ belly, size, hp, hpLost, actions, emptiesAt, faintsAt }: BellyOutcome): string {
  const parts = [`Belly ${formatBelly(belly)} of ${size} after ${counted(actions, "action")}`];
  if (emptiesAt !== null) parts.push(emptiesAt === 0 ? "empty at first" : `empty on action ${formatCount(emptiesAt)}`);
  if (faintsAt !== null) parts.push(`the leader faints on action ${formatCount(faintsAt)}`);
  else if (hpLost > 0) parts.push(hp === null ? `${formatCount(hpLost)} HP lost` : `${hp} HP left`);
  return parts.join("; ");
}

const mostWarningsListed = 6;

function warningWords({ warningsAt, emptiesAt }: BellyResult): string {
  const listed = warningsAt.slice(0, mostWarningsListed).map(formatCount);
  const more = warningsAt.length - listed.length;
  const when = listOf(more > 0 ? [...listed, `${more} more`] : listed, "and");
  return `on action${listed.length > 1 ? "s" : ""} ${when}${emptiesAt === null ? "" : ", and the first three when empty"}`;
}

/** The rest of a trip's result, as names and values. */
export function tripFacts(trip: BellyResult): [string, string][] {
  const { spent, warningsAt, hpLost, forbiddenWhenEmpty } = trip;
  const facts = {
    "Belly spent": formatBelly(spent),
    "Hunger warnings": warningsAt.length > 0 && warningWords(trip),
    "HP lost to hunger": hpLost > 0 && formatCount(hpLost),
    "An empty Belly forbids": listOf(
      forbiddenWhenEmpty.map((kind) => activityNames[kind] ?? kind),
      "and",
    ),
  };
  return Object.entries(facts).filter((fact): fact is [string, string] => fact[1] !== false);
}

export function foodWords({ meals, cost }: FoodOutcome, steps: number, food: DungeonFood): string {
  const walk = `${counted(steps, "step")} ${steps === 1 ? "takes" : "take"} ${formatBelly(cost)} Belly`;
  if (meals === null) return `${walk}; this food cannot keep up`;
  return `${walk}; ${meals === 0 ? "no food is needed" : `bring ${formatCount(meals)} × ${foodNames[food]}`}`;
}

export const paceWords = (actionsPerTurn: number): string =>
  actionsPerTurn < 1 ? "1 action every second turn" : `${counted(actionsPerTurn, "action")} a turn`;

export function speedWords({ stage, actionsPerTurn, turns }: SpeedOutcome): string {
  return `Stage ${stage}, ${paceWords(actionsPerTurn)}${turns > 0 ? `; the route takes ${counted(turns, "turn")}` : ""}`;
}
