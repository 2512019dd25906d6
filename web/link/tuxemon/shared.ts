import { InputError, renamingFields } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import type { Dex } from "../../lib/tuxemon/dex.js";
import { stagedStats, statNames, stats } from "../../lib/tuxemon/vocabulary.js";
import type { Reads, Topic, Wording } from "../format.js";
import { each, type Keys } from "../keys.js";
import { listKeys } from "../list.js";
import { isCustom } from "../monster.js";
import { problems } from "../problems.js";
import { type Scenario, splitList } from "../scenario.js";

/** The link keys that both Tuxemon rule sets have. */

export const buildKeys: Keys = {
  level: "number",
  warm: "text",
  cold: "text",
  moves: "list",
  ...each("stats", stats, "number"),
};

export const stateKeys: Keys = { hp: "number", ...each("stages", stagedStats, "number") };

export const moveKeys: Keys = { range: "text", types: "list", accuracy: "percent" };

/** An invented species or technique has no page, and the guide must not show another in its place. */
const entryTopic = (view: string, key: string): Topic => ({
  keys: { [key]: "text" },
  check(scenario) {
    if (scenario.view === view && isCustom(scenario[key] ?? "")) throw new InputError(key, problems.noPage());
  },
});

/** The guide's index, and its pages for a species and a technique. `keysOf` gives the keys of the finished format. */
export function guideViews(
  parts: readonly string[],
  keysOf: () => Keys,
): Record<"dex" | "species" | "technique", Reads> {
  const index: Topic = {
    keys: { dex: ["species", "moves", "types", ...parts], ...each("filter", ["shape", "range"], "text") },
    defaults: { dex: "species" },
  };
  const under = (group: string): string[] => Object.keys(keysOf()).filter((key) => key.startsWith(`${group}.`));
  return {
    dex: { reads: [index, listKeys] },
    species: {
      reads: [entryTopic("species", "a"), "a"],
      exceptIn: () => under("a").filter((key) => key !== "a.level"),
    },
    technique: { reads: [entryTopic("technique", "move"), "move"], exceptIn: () => under("move") },
  };
}

export const wordingOf = (dex: Dex, labels: Wording["labels"]): Wording => ({
  statNames,
  labels: {
    moves: "techniques",
    move: "technique",
    foes: "opponents",
    "item.stat": "the item’s stat",
    "item.amount": "the item’s points",
    "train.stat": "stat to train",
    "train.level": "the trainers’ level",
    "lab.level": "the Lab’s level",
    "lab.policy": "the Lab’s way of playing",
    "lab.foePolicy": "the Lab’s foes’ way of playing",
    ...labels,
  },
  names: {
    "": dex.species,
    foes: dex.species,
    move: dex.moves,
    moves: dex.moves,
    policy: dex.moves,
    warm: dex.warmTastes,
    cold: dex.coldTastes,
    status: dex.statuses,
    item: dex.items,
  },
});

export const defaults: Scenario = { a: "memnomnom", b: "spighter", "move.range": "melee" };

export interface Foe {
  species: string;
  level: number;
}

/** Reads `foes=spighter:20,rockitten:12`. A foe without a level has that of monster `a`. */
export function foesOf(scenario: Scenario): Foe[] {
  return splitList(scenario.foes ?? "").map((item, index) => {
    const [species = "", level = scenario["a.level"] ?? "", ...rest] = item.split(":");
    if (rest.length > 0) throw new InputError(`foes.${index}`, problems.extraCells());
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
