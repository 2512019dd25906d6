/**
 * Keeps costly wasm calls off the page's thread, under an API that is synchronous. A core is pure, so a call can be
 * answered from a table. One that is not there yet throws `Pending`, a Worker makes it, and its caller starts again.
 */
import type { Loading, Reply } from "./messages.js";
import type { Pool } from "./pool.js";

/** Not an `Error`, whose stack would cost more than most calls. */
export class Pending {
  constructor(readonly answered: Promise<void>) {}
}

export type Calls = Record<string, (...input: unknown[]) => unknown>;

export interface Diversion {
  loading: Loading;
  /** Apart from the jobs' Workers, so that no edit waits for a duel. */
  pool(): Pool | Promise<Pool>;
  /** Makes the call on this thread, or gives nothing if it is too costly for that. */
  tryHere(make: () => unknown, input: unknown[], call: string): { answer: unknown } | undefined;
}

const answers = new Map<string, unknown>();
const asked = new Map<string, Pending>();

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

function ask({ loading, pool }: Diversion, call: string, input: unknown[], key: string): Pending {
  const replied = new Promise<Reply>((resolve, reject) => {
    Promise.resolve(pool()).then((ready) => ready.run({ loading, call, input }, resolve), reject);
  });
  const answered = replied
    .catch(() => ({ error: "" }))
    .then((reply) => {
      if ("error" in reply) failedAt = performance.now();
      else answers.set(key, reply.step?.partial);
      asked.delete(key);
      clearTimeout(trimming);
      trimming = setTimeout(trim, lull);
    });
  const pending = new Pending(answered);
  asked.set(key, pending);
  return pending;
}

/** JSON would write each of these as `null`. */
const keepingOddNumbers = (_: string, value: unknown): unknown =>
  typeof value === "number" && !Number.isFinite(value) ? `${value}` : value;

const diverted = new WeakSet<object>();

export function divert(core: Calls, calls: readonly string[], diversion: Diversion): void {
  if (diverted.has(core)) return;
  diverted.add(core);
  for (const call of calls) {
    const here = core[call];
    if (!here) continue;
    core[call] = (...input) => {
      const keyOf = (): string => JSON.stringify([call, input], keepingOddNumbers);
      const known = answers.size > 0 ? keyOf() : "";
      if (answers.has(known)) return answers.get(known);
      // A host that forbids Workers still gets its answers.
      if (!canWait || performance.now() - failedAt < lull) return here(...input);
      const made = diversion.tryHere(() => here(...input), input, call);
      if (made) return made.answer;
      const key = known || keyOf();
      throw asked.get(key) ?? ask(diversion, call, input, key);
    };
  }
}
