/// <reference lib="webworker" />
import { clientsClaim } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import type { Release } from "./release.js";
import { Store } from "./store.js";

declare const self: ServiceWorkerGlobalScope & { release: Release };

const { release } = self;
const { scope } = self.registration;
const store = new Store(scope, release);

const pathOf = ({ origin, pathname }: URL): string | undefined =>
  (origin + pathname).startsWith(scope) ? (origin + pathname).slice(scope.length) : undefined;

/** One round of downloads at a time, so that no file is fetched twice. */
let downloads = Promise.resolve();
function keepUsed(): Promise<void> {
  const keep = (): Promise<void> => store.keepUsed();
  downloads = downloads.then(keep, keep);
  return downloads;
}

// A release takes over only once it is whole; until then, the last one serves.
self.addEventListener("install", (event) => event.waitUntil(keepUsed().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(store.takeOver()));
clientsClaim();

self.addEventListener("message", (event) => {
  if (event.data?.takeOver) void self.skipWaiting();
  const ruleSet: unknown = event.data?.keep;
  if (typeof ruleSet !== "string" || !Object.hasOwn(release.ruleSets, ruleSet)) return;
  event.waitUntil(store.markUsed(ruleSet).then(keepUsed));
});

// The page comes from the network if it can, so a reload always gives the newest release. That answer is not stored:
// the stored page must be the one whose files are stored.
const network = new NetworkOnly({
  networkTimeoutSeconds: 3,
  plugins: [
    {
      fetchDidSucceed: async ({ response }) => (response.status >= 500 && (await store.find(""))) || response,
      handlerDidError: async ({ request }) => (await store.find("")) ?? fetch(request),
    },
  ],
});
registerRoute(
  ({ request, url }) => request.mode === "navigate" && (pathOf(url) === "" || pathOf(url) === "index.html"),
  network,
);

// Any hashed name, not only this release's, as a tab of the last release asks for its own.
const isOurs = (path = ""): boolean => release.shell.includes(path) || /^assets\/[^/]+-[\w-]{8,}\.\w+$/.test(path);
registerRoute(
  ({ request, url }) => request.mode !== "navigate" && isOurs(pathOf(url)),
  async ({ request, url }) => (await store.find(pathOf(url) as string).catch(() => undefined)) ?? fetch(request),
);
