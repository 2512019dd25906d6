import { likelyWin, loseBounds } from "../../../lib/win-chance.js";
import type { DuelEntry, RosterReport } from "./jobs.js";

/** Those that surely beat it most often, and then most quickly. */
export function bestCountersFirst(entries: readonly DuelEntry[], policy: RosterReport["policy"]): DuelEntry[] {
  const sureLoss = (row: DuelEntry): number => loseBounds(row, policy)[0];
  return entries.toSorted(
    (a, b) =>
      Math.round((sureLoss(b) - sureLoss(a)) * 1e9) ||
      Math.round((likelyWin(a) - likelyWin(b)) * 1e9) ||
      a.meanTurns - b.meanTurns,
  );
}
