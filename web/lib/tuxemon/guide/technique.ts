import { noted } from "../../remarks.js";
import * as is from "../../schema.js";
import { caveats } from "../game/battle/caveats.js";
import { type Entrant, matchupOf } from "../game/battle/matchup.js";
import type { Context } from "../game/context.js";
import { named, refTo, typeRefs } from "./refs.js";
import { techniqueFigures } from "./technique-figures.js";
import { techniqueWords } from "./technique-words.js";
import type { GuideTechnique } from "./types.js";

/** It needs no trainers or places, and this file does not fetch their data. */
export function techniqueEntry(context: Context, name: string): GuideTechnique {
  const { dex, input } = context;
  const technique = named(dex.moves, name);
  const learners = dex.species.all.flatMap((species) =>
    species.learnset
      .filter(([, slug]) => slug === technique.slug)
      .slice(0, 1)
      .map(([level, , method = "level_up", onlyAtStage = null]) => ({
        ...{ species: refTo("species", species), types: typeRefs(dex, species.types) },
        ...{ level, method, onlyAtStage },
      })),
  );
  // What a battle would note of it is the same for any user.
  const user = is.parse(input.monster, { species: { shape: dex.shapes.all[0]?.slug }, level: 1 });
  const entrant: Entrant = [user, [technique]];
  return {
    ...refTo("technique", technique),
    ...techniqueFigures(dex, technique),
    healingPower: technique.healingPower,
    does: techniqueWords(dex, technique),
    learners: learners.sort((a, b) => a.level - b.level),
    ...noted(
      ...matchupOf(context, entrant, [user, []]).skipped,
      ...caveats(dex, [entrant]),
      ...context.revisionNotes(technique),
    ),
  };
}
