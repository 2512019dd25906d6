import type { AttackResult, BaseMonster, Typed } from "../../../lib/battle.js";
import type { DuelChances, DuelRules } from "../../../lib/duel.js";
import type { Remark } from "../../../lib/remarks.js";
import { soonest } from "../../../lib/soonest.js";
import { favouriteOf } from "../../../lib/win-chance.js";
import type { RosterQuestion } from "../../../link/duel.js";
import type { Step } from "../../work/jobs.js";
import { kindOfPlay, onlyChances } from "../duel/jobs.js";

/** A foe with a set of its own. */
export interface Foe {
  name: string;
  monster: BaseMonster;
  /** How much it counts. A roster's add up to 1. */
  weight: number;
  /** What gives it that weight: "21%", "OU". */
  standing: string;
}

/** Those who are faced in place of every species. */
export interface Roster {
  about: { title: string; basis: "usage" | "tier"; source: string };
  foes: Foe[];
}

type Faced = Typed & Partial<Foe>;

export interface Opponent extends Faced {
  notes: string[];
  remarks?: Remark[];
}

export type DuelEntry = Opponent & DuelChances & { isFinal: boolean; effort: number };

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
  policy: RosterQuestion["policy"];
  /** Until the rows that are unsure have had their longer looks. */
  isRough: boolean;
  about?: Roster["about"];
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

interface Pass {
  effort: number;
  isFor(row: DuelEntry, policy: RosterQuestion["policy"]): boolean;
}

const firstEffort = { search: 1 / 2000, fixed: 1 / 100 };

const isUnsure: Pass["isFor"] = (row, policy) => favouriteOf(row, policy) === "unsure";

/** A search takes all the time that it is given, so its next and longest looks go where they could change the favourite. */
const laterPasses: Record<"search" | "fixed", Pass[]> = {
  search: [
    { effort: 1 / 200, isFor: isUnsure },
    { effort: 1 / 25, isFor: isUnsure },
    { effort: 1 / 200, isFor: ({ gap, unresolved }) => gap + unresolved > 0.01 },
  ],
  fixed: [{ effort: 1, isFor: () => true }],
};

function against<Entry>({ name }: Typed, work: () => Entry): Entry {
  try {
    return work();
  } catch (cause) {
    throw new Error(`against ${name}, ${(cause as Error).message}`, { cause });
  }
}

function facedIn({ dex }: DuelRules, roster: Roster | undefined, hasFanMade = false): Faced[] {
  const named = ({ slug, name, types }: Typed): Typed => ({ slug, name, types });
  if (!roster) return dex.species.all.filter((species) => hasFanMade || !isFanMade(species)).map(named);
  return roster.foes.map((foe) => ({ ...named(dex.species.find(foe.monster.species as string) as Typed), ...foe }));
}

/** One foe at a time, so that each row has its own notes and can be shown as soon as it is known. */
export function* everyoneJob(
  rules: DuelRules,
  question: RosterQuestion & { roster?: Roster },
): Iterable<Step<RosterReport>> {
  const { kind, a, field, policy } = question;
  const own = rules.profile(a);
  const level = question.level ?? own.level;
  const roster = facedIn(rules, question.roster, question.hasFanMade);
  const total = roster.length;
  const report: RosterReport = { kind, rows: [], name: own.name, level, total, policy, isRough: kind === "duels" };
  if (question.roster) report.about = question.roster.about;
  const monsterOf = ({ slug, monster }: Faced): BaseMonster => ({ species: slug, ...monster, level });

  function duelEntry(foe: Faced, effort: number): DuelEntry {
    const result = rules.duel({ a, b: monsterOf(foe), field, policy, effort });
    const { notes, remarks, isFinal } = result;
    return { ...foe, notes, remarks, isFinal, effort, ...onlyChances(result) };
  }

  for (const species of roster) {
    const b = monsterOf(species);
    const [attacker, defender] = kind === "attack" ? [a, b] : [b, a];
    against(species, () => {
      if (report.kind === "duels") report.rows.push(duelEntry(species, firstEffort[kindOfPlay(policy)]));
      else report.rows.push({ ...species, ...attackEntry(rules, question, attacker, defender) });
    });
    yield { done: report.rows.length, total, partial: report };
  }
  if (report.kind !== "duels") return;

  for (const { effort, isFor } of laterPasses[kindOfPlay(policy)]) {
    const unsure = [...report.rows.entries()].filter(
      ([, row]) => !row.isFinal && row.effort < effort && isFor(row, policy),
    );
    for (const [done, [index, row]] of unsure.entries()) {
      report.rows[index] = against(row, () => duelEntry(row, effort));
      yield { done: done + 1, total: unsure.length, partial: report };
    }
  }
  yield { done: total, total, partial: { ...report, isRough: false } };
}

declare module "../../work/jobs.js" {
  interface Jobs {
    everyone: typeof everyoneJob;
  }
}
