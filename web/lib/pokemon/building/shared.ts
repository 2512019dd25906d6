import { unwrap } from "../../core.js";
import { phrasebook } from "../../remarks.js";
import * as is from "../../schema.js";
import type { Context } from "../context.js";
import { encodeMonster } from "../encoder.js";
import type { Monster } from "../input.js";
import type { PokemonField } from "../types.js";

export const buildingNotes = phrasebook({
  searchCutShort: () => "These goals read so many stats that the search was cut short. It may have missed a spread.",
  fullyTrained: () => "Before generation 3 no stat takes training from another, so each goal is tried with all of it.",
  boostUnset: ({ name }: { name: string }) => `${name} counts only where the set says which stat it boosts.`,
  speedNeedsField: ({ name }: { name: string }) => `${name} counts only once its weather or terrain is set.`,
  orderByItem: ({ name }: { name: string }) => `${name} can change who moves first, and is not counted here.`,
});

/** Checked by the core too, so that a problem names the monster's place in its list. */
export const soundMonster = ({ core, schemas }: Context): is.Schema<Monster> =>
  is.checked(schemas.monster, (monster) => unwrap(core.stats(encodeMonster(monster))));

export const seenByFoe = ({ attackerSide, defenderSide, ...field }: PokemonField = {}): PokemonField => ({
  ...field,
  attackerSide: defenderSide,
  defenderSide: attackerSide,
});
