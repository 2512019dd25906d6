import type { LabPolicy } from "./types.js";

export const labPolicies: readonly LabPolicy[] = ["strongest", "random"];
