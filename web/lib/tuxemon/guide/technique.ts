import { noted } from "../../remarks.js";
import * as is from "../../schema.js";
import { caveats } from "../game/battle/caveats.js";
import { type Entrant, matchupOf } from "../game/battle/matchup.js";
import type { Context } from "../game/context.js";
import { learnersOf, techniqueFigures } from "./dex-facts.js";
import { named, refTo } from "./refs.js";
import { techniqueWords } from "./technique-words.js";
import type { GuideTechnique } from "./types.js";

/** It needs no trainers or places, and this file does not fetch their data. */
export function techniqueEntry(context: Context, name: string): GuideTechnique {
  const { dex, input } = context;
  const technique = named(dex.moves, name);
  // What a battle would note of it is the same for any user.
  const user = is.parse(input.monster, { species: { shape: dex.shapes.all[0]?.slug }, level: 1 });
  const entrant: Entrant = [user, [technique]];
  return {
    ...refTo("technique", technique),
    ...techniqueFigures(dex, technique),
    healingPower: technique.healingPower,
    does: techniqueWords(dex, technique),
    learners: learnersOf(dex, technique.slug),
    ...noted(
      ...matchupOf(context, entrant, [user, []]).skipped,
      ...caveats(dex, [entrant]),
      ...context.revisionNotes(technique),
    ),
  };
}
