import { InputError, renamingFields } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import { stagedStats, stats } from "../../lib/tuxemon/vocabulary.js";
import type { ViewLink } from "../battle.js";
import { each, type Keys } from "../keys.js";
import { type Scenario, splitList } from "../scenario.js";

/** The link keys that both Tuxemon rule sets have. */

export const monsterKeys: Keys = {
  level: "number",
  hp: "number",
  warm: "text",
  cold: "text",
  moves: "list",
  ...each("stages", stagedStats, "number"),
  ...each("stats", stats, "number"),
};

export const moveKeys: Keys = { range: "text", types: "list", accuracy: "percent" };

export const viewLink: ViewLink<unknown, unknown> = {
  keys: {
    foes: "text",
    dex: ["species", "moves", "types"],
    search: "text",
    sort: "text",
    ...each("filter", ["type", "shape", "range"], "text"),
  },
  defaults: { foes: "spighter:20", dex: "species" },
  checks: [],
};

export const defaults: Scenario = { a: "memnomnom", b: "spighter", "move.range": "melee" };

export interface Foe {
  species: string;
  level: number;
}

/** Reads `foes=spighter:20,rockitten:12`. A foe without a level has that of monster `a`. */
export function foesOf(scenario: Scenario): Foe[] {
  return splitList(scenario.foes ?? "").map((item) => {
    const [species = "", level = scenario["a.level"] ?? "", ...rest] = item.split(":");
    if (rest.length > 0) throw new InputError("foes", "must be a list such as spighter:20,rockitten:12");
    return { species, level: toNumber(level) as number };
  });
}

/** Runs a call on the link's foes, whose errors then name the key `foes`. */
export function withFoes<T>(scenario: Scenario, call: (opponents: Foe[]) => T): T {
  return renamingFields(
    (field) => field.replace(/^opponents\b/, "foes"),
    () => call(foesOf(scenario)),
  );
}
