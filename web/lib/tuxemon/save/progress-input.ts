import { problems } from "../../problems.js";
import * as is from "../../schema.js";
import type { Dex } from "../dex.js";
import { worldOfRules } from "../world/dex.js";
import type { TrainerFight } from "../world/types.js";
import { mostBattlesInSave } from "./limits.js";
import { nextFights } from "./next-fights.js";
import type { SaveProgress } from "./types.js";

const progressSchema = is.record({
  map: is.optional(is.text()),
  wins: is.orElse(is.list(is.text(), mostBattlesInSave), []),
  variables: is.orElse(
    is.satisfying<Record<string, string>>(is.isRecord, (given) => problems.wrongKind({ kind: "object", given })),
    {},
  ),
});

/** The API's `nextFights`. */
export function nextFightsOf(progress: SaveProgress, rules: { readonly dex: Dex }): TrainerFight[] {
  return nextFights(worldOfRules(rules), is.parse(is.record({ progress: progressSchema }), { progress }));
}
