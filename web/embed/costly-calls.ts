/**
 * Keeps costly wasm calls off the host's thread, under an API that is synchronous. A core is pure, so a call can be
 * answered from a table. One that is not there yet throws `Pending`, a Worker makes it, and its caller starts again.
 */
import { type Loading, loaderFor } from "../app/work/messages.js";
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

/** Not an `Error`, whose stack would cost more than most calls. */
export class Pending {
  constructor(readonly answered: Promise<void>) {}
}

/** Apart from the jobs' Workers, so that no edit waits for a duel. */
const pool = new Pool(1);
const answers = new Map<string, unknown>();
const asked = new Map<string, Pending>();
const diverted = new WeakSet<object>();

const mostKept = 500;
/** In milliseconds: how long a caller that starts again can count on its earlier answers, and a failure is recalled. */
const lull = 10_000;
let trimming: ReturnType<typeof setTimeout> | undefined;
let failedAt = Number.NEGATIVE_INFINITY;
let canWait = false;

/** Runs work that can start again. Elsewhere, as in a button's handler, a call that is not in the table is made here. */
export function restartable(work: () => void): void {
  const before = canWait;
  canWait = true;
  try {
    work();
  } finally {
    canWait = before;
  }
}

function trim(): void {
  if (asked.size === 0) for (const key of [...answers.keys()].slice(0, -mostKept)) answers.delete(key);
}

function ask(loading: Loading, call: string, input: unknown[], key: string): Pending {
  const answered = new Promise<void>((resolve) =>
    pool.run({ loading, call, input }, (reply) => {
      if ("error" in reply) failedAt = performance.now();
      else answers.set(key, reply.step?.partial);
      asked.delete(key);
      clearTimeout(trimming);
      trimming = setTimeout(trim, lull);
      resolve();
    }),
  );
  const pending = new Pending(answered);
  asked.set(key, pending);
  return pending;
}

/** JSON would write each of these as `null`. */
const keepingOddNumbers = (_: string, value: unknown): unknown =>
  typeof value === "number" && !Number.isFinite(value) ? `${value}` : value;

export function prepareWorker(rules: RuleSetName): void {
  if (costlyAtOnce.includes(rules)) pool.prepare();
}

export async function divertCostlyCalls(rules: RuleSetName, generation?: string): Promise<void> {
  const core = (await (
    await loaderFor(rules, "call", generation)
  )()) as Record<string, (...input: unknown[]) => unknown>;
  if (diverted.has(core)) return;
  diverted.add(core);
  for (const call of [...costlyCalls[rules], ...costlyIfLarge.filter((name) => name in core)]) {
    const here = core[call];
    core[call] = (...input) => {
      const key = JSON.stringify([call, input], keepingOddNumbers);
      if (answers.has(key)) return answers.get(key);
      if (costlyIfLarge.includes(call) && !largeNumber.test(key)) return here?.(...input);
      // A host that forbids Workers still gets its answers.
      if (!canWait || performance.now() - failedAt < lull) return here?.(...input);
      throw asked.get(key) ?? ask([rules, { generation }], call, input, key);
    };
  }
}
