import type { DuelCalls, DuelChances } from "./duel.js";
import { type Fact, formatChance, formatNumber, withFacts } from "./format.js";
import { InputError } from "./input-error.js";
import { type Catalogue, type Named, nameKey, titleCase } from "./names.js";
import { unknownName } from "./problems.js";
import { noted, type Remark } from "./remarks.js";
import * as is from "./schema.js";

/** The parts of `duel`, `openings` and `duelSweep` that are the same in every rule set. */

export interface CorePolicy {
  tactic: "strongest" | "random" | "order";
  order: readonly number[];
  opening: number | undefined;
}

type Policies = Record<"a" | "b", CorePolicy>;

/** A checked monster, as a duel sees it. */
export interface Duelist {
  /** "Lv 20 Memnomnom" */
  title: string;
  level: number;
  moves: readonly { name: string; slug?: string }[];
}

export interface DuelParts<Side extends Duelist, Individual, Species extends Named, Field> {
  monster: is.Schema<Side>;
  individual: is.Schema<Individual>;
  field: is.Schema<Field>;
  species: Catalogue<Species>;
  assemble(species: Species, individual: Individual, fallbackLevel: number): Side;
  solve(a: Side, b: Side, field: Field, policies: Policies): DuelChances;
  /** What the sentence names beside a side's title, and what it names of the whole fight. */
  facts?(side: Side): Fact[];
  setting?(field: Field): Fact[];
  notes(a: Side, b: Side, field: Field): Remark[];
}

type Policy = "strongest" | "random" | string[];

const policy = is.orElse(is.wordOrList(is.oneOf(["strongest", "random"]), is.list(is.text(), 12, 1)), "strongest");
const policies = is.orElse(is.record({ a: policy, b: policy }), {});

function corePolicy(side: "a" | "b", given: Policy, { moves }: Pick<Duelist, "moves">): CorePolicy {
  if (typeof given === "string") return { tactic: given, order: [], opening: undefined };
  const order = given.map((wanted, index) => {
    const slot = moves.findIndex(({ name, slug = name }) => [name, slug].map(nameKey).includes(nameKey(wanted)));
    if (slot >= 0) return slot;
    const known = moves.map(({ name }) => name);
    throw new InputError(`policy.${side}.${index}`, unknownName("move of its own", wanted, known));
  });
  return { tactic: "order", order, opening: undefined };
}

/** Refuses what `duel` would of its `policy`, without the cost of a duel. */
export function checkPolicies(given: unknown, movesOf: (side: "a" | "b") => Duelist["moves"]): void {
  const { policy: parsed } = is.parse(is.record({ policy: policies }), { policy: given });
  for (const side of ["a", "b"] as const) corePolicy(side, parsed[side], { moves: movesOf(side) });
}

const policyFact = (given: Policy): Fact =>
  typeof given === "string" ? given === "random" && "moves at random" : `uses ${given.map(titleCase).join(" then ")}`;

function sentence([a, b]: [string, string], { win, draw, unresolved, meanTurns }: DuelChances): string {
  if (meanTurns === 0) return `Neither ${a} nor ${b} falls within 100 turns.`;
  const others = [
    draw >= 0.0005 && `${formatChance(draw)} draws`,
    unresolved >= 0.0005 && `${formatChance(unresolved)} unresolved`,
  ];
  const aside = others.some(Boolean) ? ` (${others.filter(Boolean).join(", ")})` : "";
  const turns = formatNumber(meanTurns, 1);
  return (
    `${a.replace(/^the/, "The")} beats ${b} ${formatChance(win)} of the time${aside}; the` +
    ` fight lasts about ${turns} turn${turns === "1" ? "" : "s"}.`
  );
}

export function duelCalls<Side extends Duelist, Individual, Species extends Named, Field>(
  parts: DuelParts<Side, Individual, Species, Field>,
): Omit<DuelCalls<unknown, unknown>, "atLevel"> {
  const keys = { a: parts.monster, b: parts.monster, field: parts.field, policy: policies };
  const duelSchema = is.record(keys);
  const roster = is.optional(is.list(is.entryOf(parts.species), 100_000));
  const sweepSchema = is.record({ ...keys, b: is.orElse(parts.individual, {}), species: roster });

  function solve(a: Side, b: Side, field: Field, given: Record<"a" | "b", Policy>, opening?: number): DuelChances {
    return parts.solve(a, b, field, { a: { ...corePolicy("a", given.a, a), opening }, b: corePolicy("b", given.b, b) });
  }

  function namesOf(a: Side, b: Side, field: Field, given: Record<"a" | "b", Policy>): [string, string] {
    const isMirror = a.title === b.title;
    const factsOf = (side: Side, policy: Policy): Fact[] => [...(parts.facts?.(side) ?? []), policyFact(policy)];
    return [
      withFacts(isMirror ? `the first ${a.title}` : a.title, factsOf(a, given.a)),
      withFacts(isMirror ? "the second" : b.title, factsOf(b, given.b), parts.setting?.(field) ?? []),
    ];
  }

  return {
    duel(input) {
      const { a, b, field, policy: given } = is.parse(duelSchema, input);
      const chances = solve(a, b, field, given);
      return {
        ...chances,
        ...noted(...parts.notes(a, b, field)),
        text: sentence(namesOf(a, b, field, given), chances),
      };
    },

    openings(input) {
      const { a, b, field, policy: given } = is.parse(duelSchema, input);
      const ranked = a.moves.map(({ name }, slot) => ({ move: name, ...solve(a, b, field, given, slot) }));
      return ranked.sort((first, second) => second.win - first.win || first.meanTurns - second.meanTurns);
    },

    duelSweep(input) {
      const { a, b, field, policy: given, species = parts.species.all } = is.parse(sweepSchema, input);
      return species.map((each) => ({
        species: each.name,
        ...solve(a, parts.assemble(each, b, a.level), field, given),
      }));
    },
  };
}
