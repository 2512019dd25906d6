import { InputError } from "../../input-error.js";
import { largestParty } from "../../party.js";
import * as is from "../../schema.js";
import { effortKeys, leastEffort } from "../../verdict.js";
import { isDataset } from "../data-option.js";
import type { SpeciesRecord } from "../dataset.js";
import type { GameRules } from "../game/types.js";
import { levelSchema } from "../input.js";
import { ringOf } from "../lab/pairs.js";
import { type Fighter, reachOf } from "./reach.js";
import { diffRemarks } from "./remarks.js";
import type { DiffInput } from "./types.js";

/** Two sides and the checked terms on which they are compared. */
export interface Comparison {
  before: GameRules;
  after: GameRules;
  level: number;
  party: SpeciesRecord[];
  effort: number;
  seed: number;
  reaches(fighter: Fighter): boolean;
}

/** Work that can be read at any point. */
export interface Study<Result> {
  total: number;
  steps(): Generator<void>;
  result(): Result;
}

export const usualEffort = 0.05;
const starters = ["rockitten", "budaye", "dollfin", "ignibus", "memnomnom", "nut"];

export function checkSides(before: GameRules, after: GameRules): void {
  for (const [field, rules] of Object.entries({ before, after }))
    if (!isDataset(rules?.dex?.data) || typeof rules.challenge !== "function")
      throw new InputError(field, diffRemarks.notGameRules());
}

export function comparisonOf(before: GameRules, after: GameRules, input: DiffInput): Comparison {
  checkSides(before, after);
  const schema = is.record({
    level: is.orElse(levelSchema, 20),
    party: is.optional(is.list(is.entryOf(after.dex.species), largestParty, 1)),
    effort: is.orElse(is.decimal(leastEffort, 1), usualEffort),
    seed: effortKeys.seed,
  });
  const { party: asked, ...terms } = is.parse(schema, input);
  const isShared = ({ slug }: SpeciesRecord): boolean => before.dex.species.find(slug)?.slug === slug;
  for (const [index, species] of (asked ?? []).entries())
    if (!isShared(species)) throw new InputError(`party.${index}`, diffRemarks.notOnBothSides({ name: species.name }));

  const candidates = [
    ...starters.flatMap((slug) => after.dex.species.find(slug) ?? []),
    ...ringOf(after.dex.species.all),
  ];
  const party = asked ?? [...new Set(candidates)].filter(isShared).slice(0, largestParty);
  return { before, after, ...terms, party, reaches: reachOf(before, after) };
}
