import { formatRange } from "../../../lib/format.js";
import { type Bounds, isFavoured } from "../../../lib/win-chance.js";

interface Run {
  from: number;
  to: number;
}

function runsOf(holds: readonly boolean[]): Run[] {
  const runs: Run[] = [];
  for (const [index, isHeld] of holds.entries()) {
    if (!isHeld) continue;
    const last = runs.at(-1);
    if (last?.to === index) last.to++;
    else runs.push({ from: index + 1, to: index + 1 });
  }
  return runs;
}

function levels(runs: readonly Run[]): string {
  const ranges = runs.map(({ from, to }) => formatRange(from, to)).join(", ");
  return `${/^\d+$/.test(ranges) ? "level" : "levels"} ${ranges}`;
}

/** Says at which levels your monster is the favourite. Entry n of `wins` bounds its chance at level n + 1. */
export function favouriteSentence(name: string, wins: readonly Bounds[]): string {
  const verdicts = wins.map(isFavoured);
  const runs = runsOf(verdicts.map((verdict) => verdict === true));
  const open = runsOf(verdicts.map((verdict) => verdict === undefined));
  if (open.length > 0) {
    return runs.length > 0
      ? `Your ${name} is the favourite at ${levels(runs)}, and may be at ${levels(open)}.`
      : `Whether your ${name} is the favourite is not known at ${levels(open)}.`;
  }

  const last = runs.at(-1);
  if (!last) return `Your ${name} is not the favourite at any level.`;
  if (last.to < wins.length) return `Your ${name} is the favourite only at ${levels(runs)}.`;
  if (last.from === 1) return `Your ${name} is the favourite at every level.`;
  const earlier = runs.length > 1 ? `, and also at ${levels(runs.slice(0, -1))}` : "";
  return `From level ${last.from}, your ${name} is the favourite${earlier}.`;
}
