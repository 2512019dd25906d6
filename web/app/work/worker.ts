import manifests from "virtual:jobs";
import type { Job, Step } from "./jobs.js";
import { loaderFor, type Reply, type Request, type Start } from "./messages.js";

/** The Worker's part of a file in web/manifests. Each export is fetched when it is first needed. */
interface Manifest {
  api(): Promise<(options: unknown) => Promise<unknown>>;
  jobs: Record<string, () => Promise<Job<unknown, unknown>>>;
}

interface Running {
  id: number;
  steps?: Iterator<Step<unknown>>;
  step?: Step<unknown>;
  spent: number;
  sentAt: number;
}

/** Milliseconds between partial results: often enough to look live, seldom enough to leave the page idle. */
const interval = 150;
/** Milliseconds that a job goes on for before the others, and new requests, have a turn. */
const turn = 20;

const slots: Promise<unknown>[] = [];
const running = new Map<number, Running>();

function reply(id: number, message: Reply): void {
  if ("error" in message || message.isLast) running.delete(id);
  postMessage({ id, ...message });
}

const fail = (id: number, error: unknown): void =>
  reply(id, { error: error instanceof Error ? error.message : String(error) });

function advance(job: Running, steps: Iterator<Step<unknown>>): void {
  const start = performance.now();
  do {
    const { done, value } = steps.next();
    if (done) {
      reply(job.id, { step: job.step, isLast: true });
      return;
    }
    job.step = value;
    if (performance.now() - job.sentAt < interval) continue;
    reply(job.id, { step: value, isLast: false });
    job.sentAt = performance.now();
  } while (performance.now() - start < turn);
  job.spent += performance.now() - start;
}

// A message, as a timer would be slowed in a tab that is out of sight.
const turns = new MessageChannel();
let isTurnDue = false;
function askForTurn(): void {
  if (!isTurnDue) turns.port2.postMessage(0);
  isTurnDue = true;
}

/** The job that has had the least time goes next, so that a new one's headline waits for no long one's tables. */
turns.port1.onmessage = () => {
  isTurnDue = false;
  const [job] = [...running.values()].filter(({ steps }) => steps).sort((a, b) => a.spent - b.spent);
  if (!job?.steps) return;
  try {
    advance(job, job.steps);
  } catch (error) {
    fail(job.id, error);
  }
  askForTurn();
};

async function start(
  { id, rules, generation, wasm, slot, options, job = "" as never, call, input }: Start,
  ports: readonly MessagePort[],
): Promise<void> {
  const core = loaderFor(rules, call ? "call" : "job", generation).then((load) => load(async () => wasm));
  if (call) {
    const calls = (await core) as Record<string, (...values: unknown[]) => unknown>;
    return reply(id, { step: { done: 1, total: 1, partial: calls[call]?.(...(input as unknown[])) }, isLast: true });
  }
  // The first step may be the headline, and the second long in coming.
  const entry: Running = { id, spent: 0, sentAt: Number.NEGATIVE_INFINITY };
  running.set(id, entry);
  const manifest = (manifests as Record<string, Manifest>)[rules];
  if (options) slots[slot] = Promise.all([manifest?.api(), core]).then(([open]) => open?.(options));
  const [loaded, steps] = await Promise.all([slots[slot], manifest?.jobs[job]?.()]);
  if (!steps) throw new Error(`The rule set's manifest names no job "${job}"`);
  entry.steps = (await steps(loaded, input, ports))[Symbol.iterator]();
  askForTurn();
}

self.onmessage = ({ data, ports }: MessageEvent<Request>) => {
  if ("cancel" in data) running.delete(data.cancel);
  else start(data, ports).catch((error: unknown) => fail(data.id, error));
};
