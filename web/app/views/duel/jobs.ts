import type { DuelChances, DuelInput, DuelResult, DuelRules, Opening } from "../../../lib/duel.js";
import type { Step } from "../../work/jobs.js";

const topLevel = 100;

/** A hundred levels share the time of a few duels. A search uses all that it is given, so it gets less. */
const levelEffort = { search: 1 / 200, fixed: 1 / 10 };
const openingEffort = { search: 1 / 16, fixed: 1 };

export const kindOfPlay = (policy: DuelInput["policy"]): "search" | "fixed" =>
  policy?.a === "best" || policy?.b === "best" ? "search" : "fixed";

export interface DuelReport extends Pick<DuelInput, "policy"> {
  /** The name and level of `a`. */
  name: string;
  level: number;
  result: DuelResult;
  /** Whether `result` is the last. */
  isSharp: boolean;
  /** Under best play, the result's advice takes their place. */
  openings?: Opening[];
  /** Entry n is `a` at level n + 1. */
  byLevel: DuelChances[];
  hasEveryLevel: boolean;
}

export function onlyChances({ win, lose, draw, unresolved, gap, estimate, meanTurns }: DuelChances): DuelChances {
  return { win, lose, draw, unresolved, gap, estimate, meanTurns, turns: [] };
}

/** The duel itself, ever sharper, then its openings, then the same duel at each level of `a`. */
export function* duelJob(rules: DuelRules, input: DuelInput): Iterable<Step<DuelReport>> {
  const { name, level, moves } = rules.profile(input.a);
  const { policy } = input;
  const step = (done: number, partial: DuelReport): Step<DuelReport> => ({ done, total: topLevel + 2, partial });
  let report: DuelReport | undefined;
  for (const result of rules.duelSteps(input)) {
    report = { name, level, policy, result, isSharp: result.isFinal, byLevel: [], hasEveryLevel: false };
    yield step(0, report);
  }
  if (!report) return;
  report.isSharp = true;
  yield step(1, report);
  if (policy?.a !== "best") report.openings = rules.openings({ ...input, effort: openingEffort[kindOfPlay(policy)] });
  yield step(2, report);

  // An order names moves that the monster might not know at another level.
  const a = Array.isArray(policy?.a) ? { ...input.a, moves: input.a.moves ?? moves } : input.a;
  const effort = levelEffort[kindOfPlay(policy)];
  for (let each = 1; each <= topLevel; each++) {
    report.byLevel.push(onlyChances(rules.duel({ ...input, effort, a: rules.atLevel(a, each) })));
    report.hasEveryLevel = each === topLevel;
    yield step(each + 2, report);
  }
}

declare module "../../work/jobs.js" {
  interface Jobs {
    duel: typeof duelJob;
  }
}
