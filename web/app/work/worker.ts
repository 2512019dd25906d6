import manifests from "virtual:jobs";
import type { Job, Step } from "./jobs.js";
import type { Reply, Request } from "./messages.js";

/** The Worker's part of a file in web/manifests. Each export is fetched when it is first needed. */
interface Manifest {
  api(): Promise<(options: unknown) => Promise<unknown>>;
  jobs: Record<string, () => Promise<Job<unknown, unknown>>>;
}

/** Milliseconds between partial results: often enough to look live, seldom enough to leave the page idle. */
const interval = 150;

let manifest: Manifest | undefined;
let rules: Promise<unknown> | undefined;

const reply = (message: Reply): void => postMessage(message);

async function run({ loading, job, input }: Request): Promise<void> {
  if (loading) {
    const [name, options] = loading;
    manifest = (manifests as Record<string, Manifest>)[name];
    rules = manifest?.api().then((open) => open(options));
  }
  const [loaded, steps] = await Promise.all([rules, manifest?.jobs[job]?.()]);
  if (!steps) throw new Error(`The rule set's manifest names no job "${job}"`);
  let step: Step<unknown> | undefined;
  // The first step may be the headline, and the second long in coming.
  let sentAt = Number.NEGATIVE_INFINITY;
  for (step of steps(loaded, input)) {
    if (performance.now() - sentAt < interval) continue;
    reply({ step, isLast: false });
    sentAt = performance.now();
  }
  reply({ step, isLast: true });
}

self.onmessage = ({ data }: MessageEvent<Request>) =>
  run(data).catch((error: unknown) => reply({ error: error instanceof Error ? error.message : String(error) }));
