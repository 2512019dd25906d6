import type { GoBreakpointCalls } from "./breakpoint-types.js";
import type { GoDuelCalls } from "./duel-types.js";
import type { GoMatchupCalls } from "./matchup-types.js";
import type { GoRaidCalls } from "./raid-types.js";
import type { GoDuelInput, LightGoRules } from "./types.js";

/** The light rules, and all that a lazy `load` leaves out. */
export interface GoRules
  extends LightGoRules,
    GoBreakpointCalls,
    GoDuelCalls<GoDuelInput>,
    GoRaidCalls,
    GoMatchupCalls {}
