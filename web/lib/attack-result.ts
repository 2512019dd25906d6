import type { Assume, AttackResult, Outcome, Span, SweepRow } from "./battle.js";
import { type Fact, formatChance, formatRange, formatShareOfHp, plural, withFacts } from "./format.js";
import { flag, mapped, orElse, partial, type Schema, whole } from "./schema.js";

/** The parts of `attack` and `sweep` that are the same in every rule set. */

export type CoreAssume = { [Key in keyof Required<Assume>]: Assume[Key] };

export const assumeWith = (hitCount: Schema<number>): Schema<CoreAssume> =>
  orElse(
    mapped(partial({ hit: flag, critical: flag, hits: hitCount }), ({ hit, critical, hits }) => ({
      hit,
      critical,
      hits,
    })),
    {},
  );

export const assumeSchema: Schema<CoreAssume> = assumeWith(whole(1, 10));

interface CoreOdds {
  hit: Span;
  critical: Span | undefined;
  outcomes: { least: number; chances: number[]; mean: number };
  knockout: readonly number[];
}

export function outcomesOf({ least, chances }: CoreOdds["outcomes"]): Outcome[] {
  const outcomes: Outcome[] = [];
  chances.forEach((chance, offset) => {
    if (chance > 0) outcomes.push({ damage: least + offset, chance });
  });
  return outcomes;
}

export interface Milestone {
  uses: number;
  chance: number;
}

/** The few points of a knockout curve that a player wants: where it starts, where it is likely, where it is sure. */
export function milestones(knockout: readonly number[]): Milestone[] {
  const possible = knockout.map((chance, index) => ({ uses: index + 1, chance })).filter(({ chance }) => chance > 0);
  if (possible.length <= 4) return possible;
  const reaching = (least: number): Milestone | undefined => possible.find(({ chance }) => chance >= least);
  const landmarks = [0, 0.5, 0.9, 0.99].map((least) => reaching(least) ?? possible.at(-1));
  const isPicked = (point: Milestone): boolean => landmarks.includes(point);
  const fillers = possible.filter((point) => !isPicked(point)).slice(0, 4 - new Set(landmarks).size);
  return possible.filter((point) => isPicked(point) || fillers.includes(point));
}

export function knockoutText(knockout: readonly number[]): string {
  const points = milestones(knockout).map(({ uses, chance }) => `${uses}: ${formatChance(chance)}`);
  return points.length > 0 ? `down in ${points.join(", ")}` : `not down in ${plural(knockout.length, "use")}`;
}

export type AttackDetails = Omit<
  AttackResult,
  keyof Span | "critical" | "landed" | "outcomes" | "mean" | "knockout" | "text"
>;

export const assumedFacts = ({ hit, critical, hits }: Assume): Fact[] => [
  hit !== undefined && `always ${hit ? "hits" : "misses"}`,
  critical !== undefined && `${critical ? "always" : "never"} critical`,
  hits !== undefined && plural(hits, "strike"),
];

/** @param names How the line of text names the attacker, the move and the defender. */
export function attackResult(
  odds: CoreOdds,
  details: AttackDetails,
  [attacker, move, defender]: [string, string, string],
  assume: Assume = {},
): AttackResult {
  const { min, max } = (assume.critical && odds.critical) || odds.hit;
  const damage = `${formatRange(min, max)} (${formatShareOfHp(min, max, details.maxHp)} of HP)`;
  return {
    ...odds.hit,
    critical: odds.critical ?? null,
    landed: { min, max },
    outcomes: outcomesOf(odds.outcomes),
    mean: odds.outcomes.mean,
    knockout: [...odds.knockout],
    ...details,
    text: withFacts(`${attacker}, ${move} on ${defender}: ${damage}; ${knockoutText(odds.knockout)}`, [details.sooner]),
  };
}

export function sweepRow(species: string, summary: Omit<SweepRow, "species">): SweepRow {
  return { species, ...summary, uses: summary.uses || null };
}
