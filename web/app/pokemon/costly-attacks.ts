import { coreOf, type RuleSetName } from "../../lib/registry.js";
import type { Session } from "../session/session.js";
import { type Calls, divert } from "../work/diverted-calls.js";
import { Patience } from "../work/patience.js";
import type { Pool } from "../work/pool.js";

/**
 * Nearly every attack takes microseconds, and a few take seconds, with nothing in a link to tell them apart. So the site
 * starts each on its own thread with an allowance, and hands it to a Worker if that runs out.
 */

/** The core's work in one task, in its rough microseconds. */
const mostWork = 25_000;
let left: number | undefined;
let pool: Pool | undefined;

export async function divertCostlyAttacks(
  session: Pick<Session, "attempt">,
  rules: RuleSetName,
  generation: unknown,
): Promise<void> {
  const core = (await (await coreOf(rules, true, generation).loader())()) as Calls & { allow(work: number): number };
  Patience.ofSite ??= new Patience({
    onWaiting: (isWaiting) => document.body.toggleAttribute("data-waiting", isWaiting),
    onError(error) {
      throw error;
    },
  });
  session.attempt = Patience.ofSite.attempt;
  divert(core, ["attack", "quote", "leastEvs"], {
    loading: [rules, { generation }],
    pool: () => import("../work/pool.js").then(({ Pool }) => (pool ??= new Pool(1))),
    tryHere(make) {
      if (left === undefined) setTimeout(() => (left = undefined));
      core.allow(left ?? mostWork);
      const answer = make();
      left = core.allow(Number.POSITIVE_INFINITY);
      return left < 0 ? undefined : { answer };
    },
  });
}
