import { cacheNames, cachePrefix, verified } from "./copies.js";
import type { Release } from "./release.js";

/** Downloads at a time, which leaves the page a connection for what its user asks for. */
const lanes = 4;

/** The files that one copy of the site keeps on the device: a cache for each release, and one of notes. */
export class Store {
  readonly #scope: string;
  readonly #release: Release;

  constructor(scope: string, release: Release) {
    this.#scope = scope;
    this.#release = release;
  }

  #name(suffix: string): string {
    return cachePrefix(this.#scope) + suffix;
  }

  #match(file: string, cacheName = this.#name(this.#release.id)): Promise<Response | undefined> {
    return caches.match(this.#scope + file, { cacheName, ignoreVary: true });
  }

  /** The page is the file "". A file of this release comes from its own cache; an open tab's from any. */
  async find(file: string): Promise<Response | undefined> {
    if (file === "" || Object.hasOwn(this.#release.files, file)) return this.#match(file);
    for (const name of await cacheNames(this.#scope)) {
      const response = await this.#match(file, name);
      if (response) return response;
    }
    return undefined;
  }

  /** From an earlier release, the browser's cache or the host: the first whose copy is sound. */
  async #soundCopy(file: string, hash: string): Promise<Response> {
    const url = this.#scope + file;
    const sources = [
      ...(await cacheNames(this.#scope)).map((name) => () => this.#match(file, name)),
      ...(["default", "reload"] as const).map((cache) => () => fetch(url, { cache, priority: "low" })),
    ];
    for (const source of sources) {
      const copy = await source()
        .then((response) => verified(response, hash))
        .catch(() => undefined);
      if (copy) return copy;
    }
    throw new Error(`${url} is missing, or is not the file that was built`);
  }

  /** The page as it was built, under the host's policy. */
  async #page(): Promise<Response> {
    const policy = "Content-Security-Policy";
    const hosts = (await fetch(this.#scope, { method: "HEAD", cache: "no-store" })).headers.get(policy);
    const headers = { "Content-Type": "text/html; charset=utf-8", ...(hosts && { [policy]: hosts }) };
    return new Response(this.#release.html, { headers });
  }

  /** Stores whatever the release still lacks, or fails. What did arrive is kept for the next try. */
  async keepAll(): Promise<void> {
    const cache = await caches.open(this.#name(this.#release.id));
    const held = new Set((await cache.keys()).map(({ url }) => url));
    const lacking = Object.entries(this.#release.files).filter(([file]) => !held.has(this.#scope + file));
    const keepNext = async (): Promise<void> => {
      for (let next = lacking.pop(); next; next = lacking.pop())
        await cache.put(this.#scope + next[0], await this.#soundCopy(...next));
    };
    const outcomes = await Promise.allSettled(Array.from({ length: lanes }, keepNext));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    if (!held.has(this.#scope)) await cache.put(this.#scope, await this.#page());
  }

  /** Deletes every other release but the one just replaced, which open tabs may still be running. */
  async takeOver(): Promise<void> {
    const { id } = this.#release;
    const notes = await caches.open(this.#name("notes"));
    const note = `${this.#scope}release`;
    const spared = ["notes", id, (await (await notes.match(note))?.text()) ?? id].map((suffix) => this.#name(suffix));
    await notes.put(note, new Response(id));
    for (const name of await cacheNames(this.#scope)) if (!spared.includes(name)) await caches.delete(name);
  }
}
