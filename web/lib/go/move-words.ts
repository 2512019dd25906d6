import { formatNumber, plural } from "../format.js";
import type { GoMoveMark, GoMoveRecord, GoMoveUse } from "./move-types.js";

/** How GO's moves read, on the page and in text. */

export const markNames: Readonly<Record<GoMoveMark, string>> = {
  elite: "Elite",
  legacy: "Legacy",
  special: "Special",
  mega: "Mega",
  costume: "Costume",
  shadow: "Shadow",
  purified: "Purified",
};

export const markedName = ({ name, mark }: { name: string; mark?: GoMoveMark }): string =>
  mark ? `${name} (${markNames[mark]})` : name;

export const formatEnergy = (move: GoMoveRecord, use: GoMoveUse): string =>
  `${move.isFast ? "+" : ""}${move[use].energy}`;

/** Empty for a charged move in a trainer battle, which takes no turns of its own. */
export function formatLength({ isFast, trainer, raid }: GoMoveRecord, use: GoMoveUse): string {
  if (use === "raid") return `${formatNumber(raid.seconds)}\u00a0s`;
  return isFast ? plural(trainer.turns, "turn") : "";
}

/** "+9 energy, 2 turns" */
export const formatPace = (move: GoMoveRecord, use: GoMoveUse): string =>
  [`${formatEnergy(move, use)} energy`, formatLength(move, use)].filter(Boolean).join(", ");

/** As players count: "5" if it is always five, and otherwise "5-4-4". */
export const formatCounts = (counts: readonly number[]): string =>
  [...(new Set(counts).size > 1 ? counts : new Set(counts))].join("-");

/** "19 September 2026" */
export const formatDataDate = (date: string): string =>
  new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
