import type { Choice, DuelCalls, DuelChances, DuelResult } from "./duel.js";
import { type Fact, withFacts } from "./format.js";
import { type Catalogue, listOf, type Named, titleCase } from "./names.js";
import { type Duelist, moveNumbers, movesOfParty, partySchema } from "./party.js";
import { type CheckedPolicies, type CheckedPolicy, corePolicy, policiesSchema } from "./policy.js";
import { noted, type Remark } from "./remarks.js";
import * as is from "./schema.js";
import {
  adviceOf,
  chancesOf,
  effortKeys,
  endOfSentence,
  notesOnBounds,
  sharpening,
  type Terms,
  type Verdict,
} from "./verdict.js";
import { formatWin, likelyWin } from "./win-chance.js";

/** The parts of `duel`, `openings` and `duelSweep` that are the same in every rule set. */

/** A checked duel. A lone monster is a party of one. */
export interface Bout<Side, Field> {
  a: Side[];
  b: Side[];
  field: Field;
  policy: CheckedPolicies;
  /** As it was given, for the rule set to check. */
  position?: unknown;
  effort: number;
  seed: number;
}

export interface DuelParts<Side extends Duelist, Individual, Species extends Named, Field> {
  monster: is.Schema<Side>;
  individual: is.Schema<Individual>;
  field: is.Schema<Field>;
  species: Catalogue<Species>;
  hasParties?: boolean;
  hasPositions?: boolean;
  assemble(species: Species, individual: Individual, fallbackLevel: number): Side;
  solve(bout: Bout<Side, Field>, terms: Terms): Verdict;
  /** Where the rule set has best play. */
  choiceOf?(bout: Bout<Side, Field>, side: "a" | "b", code: number): Choice;
  /** What the sentence names beside a side's title, and what it names of the whole fight. */
  facts?(side: Side): Fact[];
  setting?(field: Field): Fact[];
  notes(bout: Bout<Side, Field>): (Remark | false)[];
}

/** Against a whole roster, each search gets this much of the effort. */
const shareInSweep = 1 / 100;

const policyFacts = { best: "best play", random: "moves at random", strongest: "" };
const policyFact = (given: CheckedPolicy): Fact =>
  typeof given === "string" ? policyFacts[given] : `uses ${given.map(titleCase).join(" then ")}`;

function sentence([a, b]: [string, string], chances: DuelChances): string {
  const { meanTurns, estimate } = chances;
  if (meanTurns === 0 && !(estimate && estimate.most - estimate.least < 0.9)) {
    return `No fight between ${a} and ${b} was followed to its end.`;
  }
  return `${a.replace(/^the/, "The")} beats ${b} ${formatWin(chances)} of the time${endOfSentence(chances)}`;
}

export function duelCalls<Side extends Duelist, Individual, Species extends Named, Field>(
  parts: DuelParts<Side, Individual, Species, Field>,
): Omit<DuelCalls<unknown, unknown>, "atLevel"> {
  type Checked = Bout<Side, Field>;
  const lone = is.mapped(parts.monster, (side) => [side]);
  const party = parts.hasParties ? is.wordOrList(lone, partySchema(parts.monster)) : lone;
  const keys = { a: party, b: party, field: parts.field, policy: policiesSchema, ...effortKeys };
  const duelSchema = is.record({
    ...keys,
    ...(parts.hasPositions && { position: is.optional(is.anything) }),
  }) as is.Schema<Checked>;
  const roster = is.optional(is.list(is.entryOf(parts.species), 100_000));
  const sweepSchema = is.record({ ...keys, b: is.orElse(parts.individual, {}), species: roster });

  function solve(bout: Checked, wantsAdvice: boolean, opening?: number): Verdict {
    const policyOf = (side: "a" | "b") => corePolicy(side, bout.policy[side], movesOfParty(bout[side]));
    const { effort, seed } = bout;
    return parts.solve(bout, { policies: [{ ...policyOf("a"), opening }, policyOf("b")], effort, seed, wantsAdvice });
  }

  function namesOf({ a, b, field, policy }: Checked): [string, string] {
    const isMirror = a.length === 1 && b.length === 1 && a[0]?.title === b[0]?.title;
    const factsOf = (side: Side): Fact[] => (side.isFainted ? ["fainted"] : (parts.facts?.(side) ?? []));
    function nameOf(sides: Side[], inMirror: string, given: CheckedPolicy, setting: Fact[] = []): string {
      const [first] = sides as [Side];
      if (sides.length === 1)
        return withFacts(isMirror ? inMirror : first.title, [...factsOf(first), policyFact(given)], setting);
      const members = sides.map((side) => withFacts(side.title, factsOf(side)));
      return withFacts(`the party of ${listOf(members, "and")}`, [policyFact(given)], setting);
    }
    return [nameOf(a, `the first ${a[0]?.title}`, policy.a), nameOf(b, "the second", policy.b, parts.setting?.(field))];
  }

  function resultOf(bout: Checked): DuelResult {
    const verdict = solve(bout, true);
    const chances = chancesOf(verdict);
    const adviceFor = (side: "a" | "b") =>
      adviceOf(verdict.decisions[0]?.[side], side, (code) => parts.choiceOf?.(bout, side, code) as Choice);
    return {
      ...chances,
      advice: adviceFor("a"),
      foeAdvice: adviceFor("b"),
      isFinal: verdict.isFinal,
      ...noted(...notesOnBounds(chances), ...parts.notes(bout)),
      text: sentence(namesOf(bout), chances),
    };
  }

  return {
    duel: (input) => resultOf(is.parse(duelSchema, input)),

    duelSteps(input) {
      const bout = is.parse(duelSchema, input);
      return sharpening(bout.effort, (effort) => resultOf({ ...bout, effort }));
    },

    openings(input) {
      const bout = is.parse(duelSchema, input);
      const lead = bout.a.find(({ isFainted }) => !isFainted) ?? (bout.a[0] as Side);
      const numbers = moveNumbers(lead, bout.a);
      const ranked = lead.moves.map(({ name }, slot) => ({
        move: name,
        ...chancesOf(solve(bout, false, numbers[slot])),
      }));
      return ranked.sort((first, second) => likelyWin(second) - likelyWin(first) || first.meanTurns - second.meanTurns);
    },

    duelSweep(input) {
      const { b, species = parts.species.all, ...rest } = is.parse(sweepSchema, input);
      const isSearch = Object.values(rest.policy).includes("best");
      const effort = isSearch ? Math.max(1e-4, rest.effort * shareInSweep) : rest.effort;
      const { level } = rest.a[0] as Side;
      return species.map((each) => ({
        species: each.name,
        ...chancesOf(solve({ ...rest, effort, b: [parts.assemble(each, b, level)] }, false)),
      }));
    },
  };
}
