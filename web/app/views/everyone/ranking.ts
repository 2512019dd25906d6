import { likelyWin, loseBounds } from "../../../lib/win-chance.js";
import type { DuelEntry, RosterReport } from "./jobs.js";

/** Those that surely beat it most often, counting how often each is met, and then most quickly. */
export function bestCountersFirst(entries: readonly DuelEntry[], policy: RosterReport["policy"]): DuelEntry[] {
  const sureLoss = (row: DuelEntry): number => loseBounds(row, policy)[0] * (row.weight ?? 1);
  return entries.toSorted(
    (a, b) =>
      Math.round((sureLoss(b) - sureLoss(a)) * 1e9) ||
      Math.round((likelyWin(a) - likelyWin(b)) * 1e9) ||
      a.meanTurns - b.meanTurns,
  );
}
