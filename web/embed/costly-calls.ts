/** The wasm calls that an embed leaves to a Worker. */
import { type Calls, divert } from "../app/work/diverted-calls.js";
import { loaderFor } from "../app/work/messages.js";
import { Pool } from "../app/work/pool.js";
import type { RuleSetName } from "../lib/registry.js";

const pokemon = ["attack", "quote", "sweep", "leastEvs", "duel"];

/** The calls that search, or whose work can grow past a frame. The `embeds` benchmark times what is left. */
const costlyCalls: Record<RuleSetName, readonly string[]> = {
  tuxemon: ["gameThreshold", "gameFittingIvs", "gameDoubts", "gameBattlesUntil"],
  "tuxemon-design": ["designLevelThatFits"],
  pokemon,
  openmon: pokemon,
  go: ["fittingSpreads", "rank"],
  dungeon: ["travel", "provisionsFor"],
};

/** These grow only with the stats. Below four digits they stay here, so that a usual Tuxemon card needs no Worker. */
const costlyIfLarge = ["gameAttack", "gameAttackSummary", "designAttack", "designAttackSummary"];
const largeNumber = /[:,[]\d{4}/;

/** Where every link's first answer needs one, so that the Worker is best fetched beside the wasm. */
const costlyAtOnce: readonly RuleSetName[] = ["pokemon", "openmon", "dungeon"];

const pool = new Pool(1);

export function prepareWorker(rules: RuleSetName): void {
  if (costlyAtOnce.includes(rules)) pool.prepare();
}

export async function divertCostlyCalls(rules: RuleSetName, generation?: string): Promise<void> {
  const core = (await (await loaderFor(rules, "call", generation))()) as Calls;
  divert(core, [...costlyCalls[rules], ...costlyIfLarge], {
    loading: [rules, { generation }],
    pool: () => pool,
    tryHere: (make, input, call) =>
      costlyIfLarge.includes(call) && !largeNumber.test(JSON.stringify(input)) ? { answer: make() } : undefined,
  });
}
