import type { AttackResult, BaseMonster, Typed } from "../../../lib/battle.js";
import type { DuelChances, DuelRules } from "../../../lib/duel.js";
import type { Remark } from "../../../lib/remarks.js";
import type { RosterQuestion } from "../../../link/duel.js";
import { soonest } from "../../../link/exchange.js";
import type { Step } from "../../work/jobs.js";

export interface Opponent extends Typed {
  notes: string[];
  remarks?: Remark[];
}

export type DuelEntry = Opponent & DuelChances;

/** The best move of one side against the other, as Damage picks it. */
export interface AttackEntry extends Opponent, Pick<AttackResult, "min" | "max" | "mean" | "maxHp"> {
  /** Absent if it knows none. */
  move?: string;
  /** The uses that knock out at least half of the time, and their chance. */
  uses: number | null;
  chance: number;
  /** The best type multiplier among the moves that do damage; 0 if none does. */
  coverage: number;
}

type Findings = { kind: "duels"; rows: DuelEntry[] } | { kind: "attack" | "defence"; rows: AttackEntry[] };
export type RosterReport = Findings & {
  name: string;
  level: number;
  /** How many rows it has once it is whole. */
  total: number;
};

export const isFanMade = (species: Typed): boolean => "isFanMade" in species && species.isFanMade === true;

function attackEntry(
  rules: DuelRules,
  { field, assume }: RosterQuestion,
  attacker: BaseMonster,
  defender: BaseMonster,
): Omit<AttackEntry, keyof Typed> {
  const options = rules
    .profile(attacker)
    .moves.map((move) => ({ key: move, result: rules.attack({ attacker, defender, move, field, assume }) }));
  const best = soonest(options);
  if (!best) return { min: 0, max: 0, mean: 0, maxHp: 1, uses: null, chance: 0, coverage: 0, notes: [] };
  const { mean, maxHp, knockout, notes, remarks } = best.result;
  const { min, max } = best.result.landed ?? best.result;
  const likely = knockout.findIndex((chance) => chance >= 0.5);
  const coverage = Math.max(...options.map(({ result }) => (result.max > 0 ? result.effectiveness : 0)));
  return {
    move: best.key,
    min,
    max,
    mean,
    maxHp,
    uses: likely + 1 || null,
    chance: knockout[likely] ?? 0,
    coverage,
    notes,
    remarks,
  };
}

/** One species at a time, so that each row has its own notes and can be shown as soon as it is known. */
export function* everyoneJob(rules: DuelRules, question: RosterQuestion): Iterable<Step<RosterReport>> {
  const { kind, a, field, policy } = question;
  const own = rules.profile(a);
  const level = question.level ?? own.level;
  const roster = rules.dex.species.all.filter((species) => question.hasFanMade || !isFanMade(species));
  const report: RosterReport = { kind, rows: [], name: own.name, level, total: roster.length };
  for (const { slug, name, types } of roster) {
    const b = { species: slug, level };
    try {
      if (report.kind === "duels") {
        report.rows.push({ slug, name, types, ...rules.duel({ a, b, field, policy }) });
      } else {
        const entry = kind === "attack" ? attackEntry(rules, question, a, b) : attackEntry(rules, question, b, a);
        report.rows.push({ slug, name, types, ...entry });
      }
    } catch (cause) {
      throw new Error(`against ${name}, ${(cause as Error).message}`, { cause });
    }
    yield { done: report.rows.length, total: roster.length, partial: report };
  }
}

declare module "../../work/jobs.js" {
  interface Jobs {
    everyone: typeof everyoneJob;
  }
}
