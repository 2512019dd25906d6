import { nameKey } from "../../../lib/names.js";
import { slugOf } from "../../../lib/pokemon/packed-dex.js";
import type { Kind } from "../../../lib/pokemon/workshop/designs.js";
import { type Changes, type Scenario, splitList } from "../../../link/scenario.js";

const keysNaming: Record<Kind, readonly string[]> = {
  moves: ["move", "a.moves", "b.moves", "policy.a", "policy.b", "roster.policy"],
  species: ["a", "b"],
};

/** The changes by which a scenario follows a design to its new name. */
export function renaming(scenario: Scenario, kind: Kind, from: string, to: string): Changes {
  const isDexOfKind = (scenario.dex ?? "species") === kind;
  const keys = [...keysNaming[kind], ...(isDexOfKind ? ["entry"] : [])].filter((key) => key in scenario);
  const renamed = (name: string): string => (nameKey(name) === nameKey(from) ? slugOf(to) : name);
  return Object.fromEntries(
    keys.map((key) => [
      key,
      splitList(scenario[key] ?? "")
        .map(renamed)
        .join(),
    ]),
  );
}
