import { breakpointsCall } from "./breakpoints.js";
import { loadCore } from "./core.js";
import { duelCalls } from "./duel.js";
import { leagueStrongestCall } from "./league-field.js";
import { lightGoRules, openContext } from "./light-rules.js";
import { matchupCalls } from "./matchups.js";
import { raidCalls } from "./raid.js";
import type { GoRules } from "./rules-types.js";

/** The light rules, and all that a lazy `load` leaves out. */
export async function open(options: Record<string, never> = {}): Promise<GoRules> {
  const context = await openContext(loadCore, options);
  const duelling = { ...lightGoRules(context), breakpoints: breakpointsCall(context), ...duelCalls(context) };
  return {
    ...duelling,
    ...matchupCalls(duelling),
    leagueStrongest: leagueStrongestCall(context, duelling),
    ...raidCalls(context),
  };
}
