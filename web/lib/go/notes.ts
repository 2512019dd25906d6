import type { Monster } from "./input.js";
import type { GoSpeciesRecord } from "./types.js";
import { levels } from "./vocabulary.js";

/** What is unconfirmed about a species or a monster, for every result that it touches. */

export const notesThatApply = (...notes: (string | false)[]): string[] => [
  ...new Set(notes.filter((note) => note !== false)),
];

export const speciesNotes = ({ slug, name, isPredicted, isProvisional }: GoSpeciesRecord): string[] =>
  notesThatApply(
    isPredicted && `${name} is not known to be in GO: its base stats are only a prediction from the main series.`,
    isProvisional && `${name}’s base stats in GO break the usual rule, and may be provisional.`,
    slug === "shedinja" && "Shedinja’s HP follows the formula here; whether the game fixes it at 10 is unconfirmed.",
  );

export const levelNotes = (level: number): string[] =>
  notesThatApply(
    level > levels.buddy &&
      "Power-ups stop at level 50. A Best Buddy counts 1 higher and some Megas 2; whether those stack is unconfirmed.",
  );

export const monsterNotes = ({ species, level, gymDefender }: Monster): string[] =>
  notesThatApply(
    ...speciesNotes(species),
    gymDefender &&
      "A gym defender’s doubled HP is unconfirmed after 2020. Its loss of strength as its motivation sinks is left out.",
    ...levelNotes(level),
  );
