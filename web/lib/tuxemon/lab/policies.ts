import type { LabPolicy } from "./types.js";

/** The policies that the input, the link, the page and the command offer: a label, and the words after "plays". */
export const policyWords: Record<LabPolicy, { name: string; manner: string }> = {
  strongest: { name: "Strongest", manner: "its strongest ready technique" },
  random: { name: "At random", manner: "at random" },
  best: { name: "Best play", manner: "its best" },
};

export const labPolicies = Object.keys(policyWords) as LabPolicy[];
