import type { GoPolicyName } from "./duel-types.js";

/** What a link needs to know of duels, apart from their words so that a first load stays small. */

export const mostFoes = 100;

export const policyNames: Record<GoPolicyName, string> = {
  best: "Best play",
  "at-once": "Throws at once",
  "no-shields": "Never shields",
  strongest: "Saves for the strongest",
};
