import type { GoRaidCounters, GoRaidCountersInput, GoRaidInput, GoRaidResult } from "../../../lib/go/raid-types.js";
import type { GoRules } from "../../../lib/go/rules-types.js";
import type { Step } from "../../work/jobs.js";

export const countersJob = (rules: GoRules, input: GoRaidCountersInput): Step<GoRaidCounters>[] => [
  { done: 1, total: 1, partial: rules.raidCounters(input) },
];

export const raiderJob = (rules: GoRules, input: GoRaidInput): Step<GoRaidResult>[] => [
  { done: 1, total: 1, partial: rules.raid(input) },
];

declare module "../../work/jobs.js" {
  interface Jobs {
    raidCounters: typeof countersJob;
    raider: typeof raiderJob;
  }
}
