import { InputError } from "./input-error.js";
import { problems } from "./problems.js";
import { phrasebook, type Remark } from "./remarks.js";

/** Puts the core's refusals into words. wasm/support/result.hpp has their codes. */

const worded = phrasebook({
  unsound: () => "has figures outside the range that can be worked out",
  unknownMove: () => "must name moves that it knows",
  noChance: () => "must be over 0% and at most 100%",
  noCriticalHits: () => "cannot be true, since the game has no critical hits",
  noHpLeft: () => "must leave at least 1 HP",
  notWithShadow: () => "cannot go with shadow",
  gymsOnly: () => "has no part in a trainer battle",
  trainersOnly: () => "needs a trainer battle",
  missingFigure: ({ figure }: { figure: string }) =>
    `is needed, as no source gives it for ${figure === "restores" ? "this food in " : ""}this game`,
  noKnownFigure: () => "has no known figure in this game; give the cost of an action instead",
  superOnly: () => "is only in Super Mystery Dungeon",
  explorersOnly: () => "is only in the Explorers games",
  allFainted: () => "must have a monster that has not fainted",
  cannotChoose: () => "must be something that can be done in this position",
  gummiMatches: () => "must say how the Gummi stands to each of the eater’s types",
});

export interface CoreProblem {
  field: string;
  code: "range" | "total" | "listLength" | "required" | keyof typeof worded;
  least: number;
  most: number;
  step: number;
  given: number;
  level: number;
}

/** Stands for a value that is no number of the right kind. The core refuses it, with the limits that only it knows. */
export const unreadable = -(2 ** 31);

function remarkOn({ field, code, least, most, step, given, level }: CoreProblem): Remark {
  switch (code) {
    case "range":
      return problems.range({
        least,
        most,
        step: step || undefined,
        given: given === unreadable ? undefined : given,
        level: level || undefined,
      });
    case "total":
      return problems.total({ most, total: given, level: level || undefined });
    case "listLength":
      return problems.listLength({ least, most });
    case "required":
      return problems.required();
    case "missingFigure":
      return worded.missingFigure({ figure: field.slice(field.lastIndexOf(".") + 1) });
    default:
      return worded[code]();
  }
}

export const refusal = (problem: CoreProblem): InputError => new InputError(problem.field, remarkOn(problem));
