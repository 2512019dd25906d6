import { InputError } from "../../input-error.js";
import { nameKey } from "../../names.js";
import { problems } from "../../problems.js";
import * as is from "../../schema.js";
import { defined, givenMoveSchema, givenSpeciesSchema } from "../definitions.js";
import { mostCustom } from "../dex.js";
import { ruleOf } from "../packed-dex.js";
import { refusals } from "../problems.js";
import type { MoveEffect } from "../records.js";
import type { PokemonMove, PokemonSpecies } from "../types.js";
import { hasEffectByRule } from "../words/effects.js";
import { designProblems } from "./remarks.js";

/** A design is a move or a species of the user's own, as it is kept: apart from any generation. */

export type MoveDesign = PokemonMove & { name: string };
export type SpeciesDesign = PokemonSpecies & { name: string };
export type Design = MoveDesign | SpeciesDesign;

export interface Designs {
  moves: MoveDesign[];
  species: SpeciesDesign[];
}

export type Kind = keyof Designs;
export const kinds: readonly Kind[] = ["moves", "species"];

export const limits = { bytes: 8 * 2 ** 20, entries: mostCustom, lines: 20_000, columns: 200 };

/** Chat programs put a paste between fences. Their lines stay, empty, so that the others keep their numbers. */
export const unfenced = (text: string): string => text.replace(/^(\s*)```\w*(?=\r?\n)([\s\S]*\n)```(?=\s*$)/, "$1$2");

const nameSchema = is.mapped(
  is.unless(is.text(), (name) => {
    if (name.includes("|")) return designProblems.barInName();
    if (nameKey(name) === "custom") return refusals.reservedName();
    return nameKey(name) ? undefined : refusals.blankName();
  }),
  (name) => name.replace(/\s+/g, " ").trim(),
);

const nameOnly = is.record({ name: nameSchema });
const moveSchema = givenMoveSchema(undefined, nameSchema);
const speciesSchema = givenSpeciesSchema(undefined, { species: nameSchema, move: nameSchema, ability: nameSchema });

function withoutZeros<Table extends object>(table: Table | undefined): Partial<Table> | undefined {
  const entries = Object.entries(table ?? {}).filter(([, value]) => value);
  return entries.length > 0 ? (Object.fromEntries(entries) as Partial<Table>) : undefined;
}

const tidyEffect = ({ chance, secondary, status, stages, ...switches }: MoveEffect): Partial<MoveEffect> =>
  defined({ chance, secondary, status, ...withoutZeros(switches), stages: withoutZeros(stages) });

function tidyMove(given: unknown): PokemonMove {
  const { types, ...move } = is.parse(moveSchema, given);
  const type = move.type ?? types?.[0];
  const effects = move.effects?.map(tidyEffect);
  return defined({ ...move, type, types: type ? undefined : types, effects }) as PokemonMove;
}

function tidySpecies(given: unknown): PokemonSpecies {
  const species = is.parse(speciesSchema, given);
  return defined({ ...species, baseStats: withoutZeros(species.baseStats) });
}

/** Checks all that holds in every generation, and gives the one spelling that files and storage use. */
export function checked(kind: Kind, given: unknown): Design {
  if (!is.isRecord(given)) throw new InputError("", problems.wrongKind({ kind: "object" }));
  const { name, ...rest } = given;
  if (name === undefined || name === "") throw new InputError("name", problems.required());
  return { ...is.parse(nameOnly, { name }), ...(kind === "moves" ? tidyMove(rest) : tidySpecies(rest)) };
}

/** Like `checked`, for a design that is being made. Files and storage may hold blank effects, and must still load. */
export function finished(kind: Kind, given: unknown): Design {
  const design = checked(kind, given);
  const { effects = [], from = "" } = design as MoveDesign;
  const blank = effects.findIndex(({ status, stages, flinch, confuse }) => !(status || stages || flinch || confuse));
  if (blank >= 0 && !hasEffectByRule(ruleOf(from)))
    throw new InputError(`effects.${blank}`, designProblems.blankEffect());
  return design;
}

/** Like `checked`, for the entries of one list in turn: it also refuses a name that it has met. */
export function listChecker(kind: Kind): (given: unknown) => Design {
  const seen = new Set<string>();
  return (given) => {
    const design = checked(kind, given);
    if (seen.has(nameKey(design.name))) throw new InputError("name", refusals.repeatedName({ name: design.name }));
    seen.add(nameKey(design.name));
    return design;
  };
}
