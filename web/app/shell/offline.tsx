import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { register } from "../../offline/register.js";
import { workerFile } from "../../offline/release.js";

const pollMs = 500;
/** A long job has shown its first figures by then. */
const mostPolls = 20;
const urgeMs = 1000;
const idleMs = 2000;

/** Nothing while the browser cannot keep the site, or has not been asked yet. */
const status = signal<"offered" | "saving" | "ready" | "failed" | undefined>(undefined);

/** Resolves once the view has its answer, so that caching takes nothing from the first load. */
async function answered(): Promise<void> {
  let polls = 0;
  do await new Promise((resolve) => setTimeout(resolve, pollMs));
  while (document.querySelector(++polls < mostPolls ? '.loading, [data-state="running"]' : ".loading"));
  if ("requestIdleCallback" in window)
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: idleMs }));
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

/** Resolves once it serves, or has failed to install. */
const settled = (worker: ServiceWorker | null): Promise<void> =>
  new Promise((resolve) => {
    const check = (): unknown => (!worker || worker.state === "activated" || worker.state === "redundant") && resolve();
    worker?.addEventListener("statechange", check);
    check();
  });

/** Has it fetch whatever it lacks. */
const isWhole = (worker: ServiceWorker): Promise<boolean> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ keepAll: true }, [port2]);
  });

const workerUrl = (): string => new URL(workerFile, document.baseURI).href;

/** Not `controller` or `ready`, which may be the worker of another copy in a parent folder. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.active?.scriptURL === workerUrl() ? registration : undefined;
}

async function keep(): Promise<void> {
  const isWebKit = navigator.vendor?.startsWith("Apple");
  const registration =
    (isWebKit && (await registerInWorker(workerUrl()).catch(() => undefined))) ||
    (await register(workerUrl()).catch(ownRegistration));
  if (!registration) return;
  const next = registration.installing ?? registration.waiting;
  if (!registration.active) status.value = "saving";
  urgeOn(next);
  registration.onupdatefound = () => urgeOn(registration.installing);
  // A message to the worker that is being replaced would hold up the next.
  await settled(next);
  status.value = registration.active && (await isWhole(registration.active)) ? "ready" : "failed";
}

/** Has the service worker keep the whole site. Without one, the site just needs the network. */
export async function keepOffline(): Promise<void> {
  async function start(): Promise<void> {
    await answered();
    const { connection } = navigator as { connection?: { saveData?: boolean } };
    // A reader of the page that frames this one did not come for it.
    const mustAsk = connection?.saveData || window.top !== window;
    if (mustAsk && !(await ownRegistration())) status.value ??= "offered";
    else await keep();
  }
  // Where it is missing or forbidden, even naming the service worker throws.
  const attempt = (): Promise<void> => start().catch(() => {});
  addEventListener("online", attempt);
  window.addEventListener("pageshow", ({ persisted }) => persisted && attempt());
  await attempt();
}

const words = {
  offered: "",
  saving: "Saving for offline use…",
  ready: "Ready for offline use.",
  failed: "Not saved for offline use: a download failed, or storage is full.",
};

export function OfflineStatus(): JSX.Element | null {
  const { value } = status;
  if (!value) return null;
  return (
    <span class="offline-status">
      {" "}
      {words[value]}{" "}
      {(value === "offered" || value === "failed") && (
        <button type="button" class="link" onClick={keep}>
          Save for offline use
        </button>
      )}
    </span>
  );
}
