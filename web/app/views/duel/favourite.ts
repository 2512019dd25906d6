import { formatRange } from "../../../lib/format.js";

/** The favourite wins more often than not. The margin keeps rounding from deciding an even fight. */
export const isFavoured = (chance: number): boolean => chance > 0.5 + 1e-9;

/** Says at which levels your monster is the favourite. Entry n of `wins` is its chance at level n + 1. */
export function favouriteSentence(name: string, wins: readonly number[]): string {
  const runs: { from: number; to: number }[] = [];
  for (const [index, win] of wins.entries()) {
    if (!isFavoured(win)) continue;
    const last = runs.at(-1);
    if (last?.to === index) last.to++;
    else runs.push({ from: index + 1, to: index + 1 });
  }

  const last = runs.at(-1);
  if (!last) return `Your ${name} is not the favourite at any level.`;
  const levels = (some: typeof runs): string => {
    const ranges = some.map(({ from, to }) => formatRange(from, to)).join(", ");
    return `${/^\d+$/.test(ranges) ? "level" : "levels"} ${ranges}`;
  };
  if (last.to < wins.length) return `Your ${name} is the favourite only at ${levels(runs)}.`;
  if (last.from === 1) return `Your ${name} is the favourite at every level.`;
  const earlier = runs.length > 1 ? `, and also at ${levels(runs.slice(0, -1))}` : "";
  return `From level ${last.from}, your ${name} is the favourite${earlier}.`;
}
