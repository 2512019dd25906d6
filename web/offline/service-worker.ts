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
function keepAll(): Promise<void> {
  const keep = (): Promise<void> => store.keepAll();
  downloads = downloads.then(keep, keep);
  return downloads;
}

// A release takes over only once it is whole; until then, the last one serves.
self.addEventListener("install", (event) => event.waitUntil(keepAll().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(store.takeOver()));
clientsClaim();

self.addEventListener("message", (event) => {
  if (event.data?.takeOver) void self.skipWaiting();
  if (!event.data?.keepAll) return;
  // The browser may have cleared files since, or the mender dropped one.
  const isWhole = keepAll().then(
    () => true,
    () => false,
  );
  event.waitUntil(isWhole.then((answer) => event.ports[0]?.postMessage(answer)));
});

// The page comes from the network if it can, so a reload always gives the newest release. That answer is not stored:
// the stored page must be the one whose files are stored.
const network = new NetworkOnly({
  networkTimeoutSeconds: 3,
  plugins: [
    {
      // Offline, the browser's own copy may be of a release whose files never arrived.
      requestWillFetch: async ({ request }) => new Request(request.url, { cache: "no-cache", redirect: "manual" }),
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
const isHashed = (file: string): boolean => /^assets\/[^/]+-[\w-]{8,}\.\w+$/.test(file);
const fileOf = (url: URL): string => (pathOf(url) ?? "") + url.search;
registerRoute(
  ({ request, url }) =>
    request.mode !== "navigate" && (Object.hasOwn(release.files, fileOf(url)) || isHashed(fileOf(url))),
  async ({ request, url }) => (await store.find(fileOf(url)).catch(() => undefined)) ?? fetch(request),
);
