// mend.js, which a page runs afresh when a download fails. Its name never changes, so it is the newest release's.
import { cacheNames, verified } from "./copies.js";
import type { Release } from "./release.js";

const { release } = self as unknown as { release: Release };
const address = new URL((document.currentScript as HTMLScriptElement).src);
const site = new URL("./", address).href;

const refetch = async (url: string): Promise<string> => {
  const response = await fetch(url, { cache: "reload" });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.text();
};

const isNewest = (html: string): boolean =>
  Object.values(release.page)
    .flat()
    .every((file) => html.includes(file));

/** Replaces the copy that the browser or the service worker holds, if there is one and it is not what was built. */
async function mendCopy(url: string, hash: string): Promise<void> {
  const copy = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined);
  if (!copy || copy.status === 504 || (await verified(copy, hash).catch(() => undefined))) return;
  for (const name of await cacheNames(site).catch(() => []))
    await (await caches.open(name)).delete(url, { ignoreVary: true });
  await refetch(url);
}

async function mendCopies(): Promise<void> {
  await Promise.allSettled(Object.entries(release.files).map(([file, hash]) => mendCopy(site + file, hash)));
  // WebKit remembers a failed preload even across a reload, until the file is fetched afresh.
  const preloads = document.querySelectorAll<HTMLLinkElement>("[rel=modulepreload]");
  await Promise.allSettled([...preloads].map(({ href }) => refetch(href)));
}

/** Unless the user asked, it reloads only to reach another release, so a lasting failure cannot make a loop. */
async function mend(isAsked: boolean): Promise<void> {
  if (isAsked) await mendCopies();
  else if (isNewest(document.head.innerHTML)) return;
  // If this fails, a reload would give the browser's error page.
  const html = await refetch(location.href);
  if (isAsked || isNewest(html)) location.reload();
}

mend(address.searchParams.has("asked")).catch(() => {});
