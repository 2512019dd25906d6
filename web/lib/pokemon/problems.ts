import { phrasebook } from "../remarks.js";
import { generationName } from "./vocabulary.js";

/** What only Pokémon and OpenMon find wrong with input. Each completes a sentence that starts with the field. */

interface Absence {
  name: string;
  generation: number | "champions";
  since?: number;
  until?: number;
}

export const refusals = phrasebook({
  notInGeneration({ name, generation, since, until }: Absence) {
    if (since) return `needs generation ${since} or later`;
    return until
      ? `needs generation ${until} or earlier`
      : `cannot be used: ${name} is not in ${generationName(generation)}`;
  },
  notInOpenmon: () => "is not part of OpenMon",
  poweredMove: () => "is a Z-Move or a Max Move; name the move that it comes from, and switch Z-Move or Dynamax on",
  sweepHp: () => "must be at most the HP of every species, so pin stats.hp too",
  blankName: () => "must have a letter or a digit",
  reservedName: () => "cannot be “custom”, which links reserve",
  repeatedName: ({ name }: { name: string }) => `is used twice: “${name}”`,
  hitCount: () => "must be one count, or 2 to 5",
  noAccuracy: () => "must be over 0%",
  noPower: () => "needs a power, or a move to start from",
  sameTypes: () => "must be different",
});
