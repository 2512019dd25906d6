import type { DuelChances, DuelInput, DuelResult, DuelRules, Opening } from "../../../lib/duel.js";
import type { Step } from "../../work/jobs.js";

const topLevel = 100;

export interface DuelReport {
  /** The name and level of `a`. */
  name: string;
  level: number;
  result: DuelResult;
  openings?: Opening[];
  /** Entry n is `a` at level n + 1. */
  byLevel: Pick<DuelChances, "win" | "lose" | "unresolved">[];
  hasEveryLevel: boolean;
}

/** The duel itself, then its openings, then the same duel at each level of `a`. */
export function* duelJob(rules: DuelRules, input: DuelInput): Iterable<Step<DuelReport>> {
  const { name, level, moves } = rules.profile(input.a);
  const report: DuelReport = { name, level, result: rules.duel(input), byLevel: [], hasEveryLevel: false };
  const step = (done: number): Step<DuelReport> => ({ done, total: topLevel + 2, partial: report });
  yield step(1);
  report.openings = rules.openings(input);
  yield step(2);

  // An order names moves that the monster might not know at another level.
  const a = Array.isArray(input.policy?.a) ? { ...input.a, moves: input.a.moves ?? moves } : input.a;
  for (let each = 1; each <= topLevel; each++) {
    const { win, lose, unresolved } = rules.duel({ ...input, a: rules.atLevel(a, each) });
    report.byLevel.push({ win, lose, unresolved });
    report.hasEveryLevel = each === topLevel;
    yield step(each + 2);
  }
}

declare module "../../work/jobs.js" {
  interface Jobs {
    duel: typeof duelJob;
  }
}
