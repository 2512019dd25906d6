import { ruleSets } from "../../lib/registry.js";
import { type Job, jobs, type Step } from "./jobs.js";
import type { Loading, Reply, Request } from "./messages.js";

/** Milliseconds between partial results: often enough to look live, seldom enough to leave the page idle. */
const interval = 150;

let rules: Promise<unknown>;

const reply = (message: Reply): void => postMessage(message);

const load = async ([name, options]: Loading): Promise<unknown> => (await ruleSets[name]()).open(options as never);

async function run({ loading, job, input }: Request): Promise<void> {
  if (loading) rules = load(loading);
  const [loaded, steps] = await Promise.all([rules, jobs[job]() as Promise<Job<unknown, unknown>>]);
  let step: Step<unknown> | undefined;
  let sentAt = performance.now();
  for (step of steps(loaded, input)) {
    if (performance.now() - sentAt < interval) continue;
    reply({ step, isLast: false });
    sentAt = performance.now();
  }
  reply({ step, isLast: true });
}

self.onmessage = ({ data }: MessageEvent<Request>) =>
  run(data).catch((error: unknown) => reply({ error: error instanceof Error ? error.message : String(error) }));
