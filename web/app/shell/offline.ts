import { effect } from "@preact/signals";
import { register } from "../../offline/register.js";
import { workerFile } from "../../offline/release.js";
import type { Session } from "../session/session.js";

const pollMs = 500;
/** A long job has shown its first figures by then. */
const mostPolls = 20;
const urgeMs = 1000;

/** Resolves once the view has its answer, so that caching takes nothing from the first load. */
async function answered(): Promise<void> {
  let polls = 0;
  do await new Promise((resolve) => setTimeout(resolve, pollMs));
  while (document.querySelector(++polls < mostPolls ? '.loading, [data-state="running"]' : ".loading"));
}

/**
 * WebKit holds an install until whoever asked for it has seen the answer. A page that is left before then never does,
 * and every later registration queues behind it. A Worker that has ended is not waited for.
 */
async function registerInWorker(url: string): Promise<ServiceWorkerRegistration | undefined> {
  const worker = new Worker(new URL("../../offline/registrar.ts", import.meta.url), { type: "module" });
  const end = (): void => worker.terminate();
  addEventListener("pagehide", end);
  const scope = await new Promise<string | null>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
    worker.postMessage(url);
  });
  removeEventListener("pagehide", end);
  end();
  return scope ? navigator.serviceWorker.getRegistration(scope) : undefined;
}

/** Chromium leaves a whole release waiting if a request wakes the old worker as it is being stopped. */
function urgeOn(worker: ServiceWorker | null): void {
  if (!worker) return;
  const timer = setInterval(() => {
    if (worker.state === "installed") worker.postMessage({ takeOver: true });
    else if (worker.state !== "installing") clearInterval(timer);
  }, urgeMs);
}

async function keep(ruleSet: string): Promise<void> {
  await answered();
  const url = new URL(workerFile, document.baseURI).href;
  const isWebKit = navigator.vendor?.startsWith("Apple");
  // Not `controller` or `ready`, which may be the worker of another copy in a parent folder.
  const registration = (isWebKit && (await registerInWorker(url).catch(() => undefined))) || (await register(url));
  const tell = (worker: ServiceWorker | null): void => worker?.postMessage({ keep: ruleSet });
  const next = registration.installing ?? registration.waiting;
  // A message to the worker that is being replaced would hold up the next, so it is told only if the next one fails.
  tell(next ?? registration.active);
  next?.addEventListener("statechange", () => next.state === "redundant" && tell(registration.active));
  urgeOn(next);
  registration.onupdatefound = () => urgeOn(registration.installing);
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
  window.addEventListener("pageshow", ({ persisted }) => persisted && keepUsed());
}
