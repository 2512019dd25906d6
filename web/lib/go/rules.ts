import { loadCore } from "./core.js";
import { duelCalls } from "./duel.js";
import { lightGoRules, openContext } from "./light-rules.js";
import { raidCalls } from "./raid.js";
import type { GoRules } from "./rules-types.js";

/** The light rules, and all that a lazy `load` leaves out. */
export async function open(options: Record<string, never> = {}): Promise<GoRules> {
  const context = await openContext(loadCore, options);
  return {
    ...lightGoRules(context),
    ...duelCalls(context),
    ...raidCalls(context),
  };
}
