import type { DuelChances } from "../../../lib/duel.js";
import { noticeable } from "../../../lib/win-chance.js";

/** What the page adds to the notes of the duels that it shows. */

export const unresolvedNotes = (duels: readonly DuelChances[]): string[] =>
  duels.some(({ unresolved }) => unresolved >= noticeable)
    ? ["Unresolved fights are still going after 100 turns, or were not followed. Either side may win them."]
    : [];
