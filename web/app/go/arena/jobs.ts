import type { GoShieldCell } from "../../../lib/go/duel-types.js";
import type { GoRules } from "../../../lib/go/rules-types.js";
import type { GoDuelInput } from "../../../lib/go/types.js";
import { type MatchupsQuestion, type MatchupsReport, matchupReports } from "../../../link/go/arena-questions.js";
import type { Step } from "../../work/jobs.js";

export interface ShieldsQuestion {
  duel: GoDuelInput;
  /** The pair of shield counts that is wanted first. */
  first: GoShieldCell["shields"];
}

const counts = [0, 1, 2];
/** The fewer the shields, the quicker the duel. */
const pairs = counts.flatMap((a) => counts.map((b) => ({ a, b }))).sort((x, y) => x.a + x.b - y.a - y.b);

/** The duel that is on screen, and then the other eight. */
export function* shieldsJob(rules: GoRules, { duel, first }: ShieldsQuestion): Iterable<Step<GoShieldCell[]>> {
  const cells: GoShieldCell[] = [];
  for (const shields of [first, ...pairs.filter(({ a, b }) => a !== first.a || b !== first.b)]) {
    const [a, b] = [
      { ...duel.a, shields: shields.a },
      { ...duel.b, shields: shields.b },
    ];
    cells.push({ ...rules.duel({ ...duel, a, b }), shields });
    yield { done: cells.length, total: pairs.length, partial: cells };
  }
}

export function* matchupsJob(rules: GoRules, question: MatchupsQuestion): Iterable<Step<MatchupsReport>> {
  for (const partial of matchupReports(rules, question)) {
    yield { done: partial.rows.length, total: partial.total, partial };
  }
}

declare module "../../work/jobs.js" {
  interface Jobs {
    shields: typeof shieldsJob;
    matchups: typeof matchupsJob;
  }
}
