import type { BellyPoint } from "./types.js";

/** Reads a trip's chart at any action, on the straight line between two of its points. */
export function pointAt(points: readonly BellyPoint[], action: number): Pick<BellyPoint, "belly" | "hpLost"> {
  const next = points.findIndex((point) => point.action >= action);
  const to = points.at(next) as BellyPoint;
  const from = points[next - 1];
  if (!from || to.action === action) return to;
  const share = (action - from.action) / (to.action - from.action);
  return {
    belly: Number((from.belly + (to.belly - from.belly) * share).toFixed(10)),
    hpLost: Math.round(from.hpLost + (to.hpLost - from.hpLost) * share),
  };
}
