import type { GoBreakpoints } from "../../../lib/go/breakpoint-types.js";
import type { GoRules } from "../../../lib/go/rules-types.js";
import { breakpointsOrWhyNot } from "../../../link/go/breakpoints.js";
import { goLink } from "../../../link/go/format.js";
import type { Scenario } from "../../../link/scenario.js";
import type { Step } from "../../work/jobs.js";

/** It takes the scenario, since finding each foe's rank 1 IVs is most of the work. */
export const breakpointsJob = (rules: GoRules, scenario: Scenario): Step<GoBreakpoints | string>[] => [
  { done: 1, total: 1, partial: breakpointsOrWhyNot({ ...goLink(rules), rules }, scenario) },
];

declare module "../../work/jobs.js" {
  interface Jobs {
    breakpoints: typeof breakpointsJob;
  }
}
