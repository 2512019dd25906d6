import { effect } from "@preact/signals";
import type { Session } from "./session.js";

const pollMs = 500;
/** A long job has shown its first figures by then. */
const mostPolls = 20;

/** Resolves once the view has its answer, so that caching takes nothing from the first load. */
async function answered(): Promise<void> {
  let polls = 0;
  do await new Promise((resolve) => setTimeout(resolve, pollMs));
  while (document.querySelector(++polls < mostPolls ? '.loading, [data-state="running"]' : ".loading"));
}

async function keep(ruleSet: string): Promise<void> {
  await answered();
  // Not `controller` or `ready`, which may be the worker of another copy in a parent folder.
  const registration = await navigator.serviceWorker.register("sw.js");
  // A browser looks for a new release by itself, but only later.
  if (!registration.installing) await registration.update().catch(() => {});
  for (const worker of [registration.installing, registration.waiting, registration.active])
    worker?.postMessage({ keep: ruleSet });
}

/** Has the service worker keep each rule set that the session opens. Without one, the site just needs the network. */
export function keepOffline(session: Session): void {
  if (!navigator.serviceWorker) return;
  const used = new Set<string>();
  const keepUsed = (): void => {
    for (const ruleSet of used) keep(ruleSet).catch(() => {});
  };
  effect(() => {
    const rules = session.state.value?.rules;
    if (rules && !used.has(rules) && used.add(rules)) keepUsed();
  });
  addEventListener("online", keepUsed);
}
