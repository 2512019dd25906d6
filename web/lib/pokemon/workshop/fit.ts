import { InputError } from "../../input-error.js";
import { type Named, nameKey } from "../../names.js";
import { problems } from "../../problems.js";
import type { Figures } from "../../remarks.js";
import * as is from "../../schema.js";
import { ownMoveSchema } from "../definitions.js";
import { ownSpecies } from "../dex.js";
import { refusals } from "../problems.js";
import { checkRules } from "../rule-check.js";
import type { LightPokemonRules } from "../types.js";
import { type Design, type Designs, type Kind, kinds, limits } from "./designs.js";
import { designProblems } from "./remarks.js";

export interface Fitted {
  /** What these rules accept, for `withCustom` or the `custom` option of `load`. */
  custom: Designs;
  setAside: { kind: Kind; design: Design; field: string; problem: string; code: string; figures: Figures }[];
}

/** Sorts designs into those that the generation of `rules` can use and those that it cannot, with the reason. */
export function fit(rules: LightPokemonRules, designs: Partial<Designs>): Fitted {
  checkRules(rules);
  if (!is.isRecord(designs as unknown)) throw new InputError("designs", problems.wrongKind({ kind: "object" }));
  for (const kind of kinds)
    if (!Array.isArray(designs[kind] ?? [])) throw new InputError(kind, problems.wrongKind({ kind: "list" }));
  const setAside: Fitted["setAside"] = [];

  function fitting<Entry extends Design>(kind: Kind, all: Entry[], schema: is.Schema<Named>): Entry[] {
    const seen = new Set<string>();
    return all.filter((design) => {
      try {
        const key = nameKey(is.parse(schema, design).name);
        if (seen.has(key)) throw new InputError("name", refusals.repeatedName({ name: design.name }));
        if (seen.size >= limits.entries)
          throw new InputError("", designProblems.overLimit({ most: limits.entries, noun: kind }));
        seen.add(key);
        return true;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const { field, problem, code, figures } = error;
        setAside.push({ kind, design, field, problem, code, figures });
        return false;
      }
    });
  }

  const { dex } = rules.withCustom({});
  const moves = fitting("moves", designs.moves ?? [], ownMoveSchema(dex, is.entryOf(dex.moves)));
  const species = fitting("species", designs.species ?? [], ownSpecies(rules.withCustom({ moves }).dex));
  return { custom: { moves, species }, setAside };
}
