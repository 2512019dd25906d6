// A host may delete a release's files while browsers still hold its embed.js. Its elements then move to the newest.
import type { Scenario } from "../link/scenario.js";
import { failureEvent } from "../offline/failures.js";
import { type EmbedRelease, splitRelease } from "../offline/release.js";
import type { mount } from "./mount.js";
import type { Mounted } from "./mounted.js";

/** Set in a line before this script. The package has a stand-in for this file, in web/package. */
const own = (import.meta as { release?: EmbedRelease }).release;
const script = import.meta.url;
const addressOf = (file: string): string => new URL(file, script).href;

let release = own;
let asking: Promise<boolean> | undefined;
const restarts = new Set<() => Promise<void>>();

/** Resolves to whether there is another release. Asking also renews the browser's copy, for the next page. */
function findNewer(): Promise<boolean> {
  asking ??= (async () => {
    const response = await fetch(script, { cache: "reload" });
    const newest = splitRelease<EmbedRelease>(await response.text()).release;
    if (JSON.stringify(newest) === JSON.stringify(release)) return false;
    release = newest;
    for (const restart of restarts) restart().catch(() => {});
    return true;
  })()
    .catch(() => false)
    .finally(() => {
      asking = undefined;
    });
  return asking;
}

/** So that a copy that arrived damaged is not what the next try finds. */
async function renewCopies(): Promise<void> {
  const fetched = new Set(performance.getEntriesByType("resource").map(({ name }) => name));
  const ours = [...fetched].filter((url) => url.startsWith(addressOf("assets/")));
  await Promise.allSettled(ours.map(async (url) => (await fetch(url, { cache: "reload" })).blob()));
}

let recovering: Promise<void> | undefined;
function recover(): Promise<void> {
  recovering ??= findNewer().then(async (isFound) => {
    if (!isFound) await renewCopies();
    recovering = undefined;
  });
  return recovering;
}
if (own) addEventListener(failureEvent, recover);

async function newestMount(): Promise<typeof mount> {
  const tried = release;
  try {
    const code = await (tried && tried !== own
      ? import(/* @vite-ignore */ /* webpackIgnore: true */ addressOf(tried.mount))
      : import("./mount.js"));
    if (tried === release)
      return (host, root, home) => code.mount(host, root, { ...home, builtInData: tried?.mod ?? "" });
  } catch (error) {
    if (own && tried === release) await recover();
    if (tried === release) throw error;
  }
  return newestMount();
}

/** `mount`, from the newest release known. What it draws moves on to a later one, with the reader's edits. */
export async function loadMount(): Promise<typeof mount> {
  const first = await newestMount();
  return (...place) => {
    let mounted = first(...place);
    let patterns: (string | undefined)[] = [];
    let isKept = false;
    async function restart(): Promise<void> {
      const next = await newestMount();
      if (!restarts.has(restart)) return;
      const link = mounted.link();
      mounted.unmount();
      mounted = next(...place);
      if (isKept) mounted.keep?.();
      mounted.show(link, ...patterns);
    }
    restarts.add(restart);
    return {
      link: () => mounted.link(),
      show(link: Scenario, ...given: (string | undefined)[]) {
        patterns = given;
        mounted.show(link, ...given);
      },
      keep() {
        isKept = true;
        mounted.keep?.();
      },
      unmount() {
        restarts.delete(restart);
        mounted.unmount();
      },
    } satisfies Mounted;
  };
}
