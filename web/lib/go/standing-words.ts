import type { GoLeagueStanding, GoPrice } from "./standing-types.js";
import { formatCount } from "./words.js";

/** How ranks and prices read where several spreads may fit, on the page and in text. */

export const formatSpan = (least: number, most: number): string =>
  least === most ? formatCount(least) : `${formatCount(least)}–${formatCount(most)}`;

/** "Rank 12–340", or why it has none. */
export function rankText({ status, best, worst }: GoLeagueStanding, word = "Rank "): string {
  if (!best || !worst) return status === "banned" ? "Not allowed" : "Over the cap";
  return `${word}${formatSpan(best.rank, worst.rank)}`;
}

/** "125,000 Stardust, 30 candy". */
export function priceText(least: GoPrice, most = least): string {
  const names = { stardust: "Stardust", candy: "candy", xlCandy: "XL" } as const;
  const parts = (["stardust", "candy", "xlCandy"] as const)
    .filter((key) => most[key] > 0)
    .map((key) => `${formatSpan(least[key], most[key])} ${names[key]}`);
  return parts.join(", ") || "no power-up";
}

/** "Great" for the Great League. A cup keeps its whole name. */
export const shortLeagueName = ({ leagueName }: GoLeagueStanding): string => leagueName.replace(/ League$/, "");
