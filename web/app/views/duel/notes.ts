import type { DuelChances } from "../../../lib/duel.js";
import { isUnder, type Scenario } from "../../../link/scenario.js";

/** What the page adds to the notes of the duels that it shows. */

export const pinNotes = (scenario: Scenario): string[] =>
  Object.keys(scenario).some((key) => isUnder(key, "assume"))
    ? ["A duel leaves everything to chance: what is pinned under Conditions applies only to single attacks."]
    : [];

export const unresolvedNotes = (duels: readonly DuelChances[]): string[] =>
  duels.some(({ unresolved }) => unresolved > 0)
    ? ["Unresolved fights are still going after 100 turns, or too unlikely to follow; they count for neither side."]
    : [];
