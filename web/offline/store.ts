import type { Release } from "./release.js";

/** The files that one copy of the site keeps on the device: a cache for each release, and one of notes. */
export class Store {
  readonly #scope: string;
  readonly #release: Release;

  constructor(scope: string, release: Release) {
    this.#scope = scope;
    this.#release = release;
  }

  /** Caches belong to the whole origin, so their names carry the site's folder. */
  #name(suffix: string): string {
    return `tuxcalc ${this.#scope} ${suffix}`;
  }

  async #ownNames(): Promise<string[]> {
    return (await caches.keys()).filter((name) => name.startsWith(this.#name("")));
  }

  async #note(key: string): Promise<string | undefined> {
    return (await caches.match(this.#scope + key, { cacheName: this.#name("notes") }))?.text();
  }

  async #setNote(key: string, text: string): Promise<void> {
    await (await caches.open(this.#name("notes"))).put(this.#scope + key, new Response(text));
  }

  #match(file: string, cacheName = this.#name(this.#release.id)): Promise<Response | undefined> {
    return caches.match(this.#scope + file, { cacheName, ignoreVary: true });
  }

  /** The page is the file "". A hashed file is the same in any release that has it; any other must be this one's. */
  async find(file: string): Promise<Response | undefined> {
    if (!file.startsWith("assets/")) return this.#match(file);
    for (const name of await this.#ownNames()) {
      const response = await this.#match(file, name);
      if (response) return response;
    }
    return undefined;
  }

  async #download(file: string): Promise<Response> {
    const response = await fetch(this.#scope + file, { cache: file.startsWith("assets/") ? "default" : "no-cache" });
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    if (file === "") {
      const page = await response.clone().text();
      const marks: string[] = Object.values(this.#release.page).flat();
      if (!marks.every((mark) => page.includes(mark))) throw new Error("The page belongs to another release");
    } else if (response.headers.get("Content-Type")?.startsWith("text/html")) {
      // Some hosts answer for a missing file with their front page.
      throw new Error(`${response.url} is missing`);
    }
    return response;
  }

  async #keep(files: string[]): Promise<void> {
    const cache = await caches.open(this.#name(this.#release.id));
    const keepOne = async (file: string): Promise<void> => {
      if (await this.#match(file)) return;
      await cache.put(this.#scope + file, (await this.find(file)) ?? (await this.#download(file)));
    };
    await Promise.all(files.map(keepOne));
  }

  /** Keeps the page and every rule set that was ever used here, or fails. */
  async keepUsed(): Promise<void> {
    const files = new Set(["", ...this.#release.shell]);
    for (const [name, needed] of Object.entries(this.#release.ruleSets))
      if (await this.#note(`used/${name}`)) for (const file of needed) files.add(file);
    await this.#keep([...files]);
  }

  async markUsed(ruleSet: string): Promise<void> {
    await this.#setNote(`used/${ruleSet}`, "yes");
  }

  /** Deletes every other release but the one just replaced, which open tabs may still be running. */
  async takeOver(): Promise<void> {
    const { id } = this.#release;
    const spared = ["notes", id, (await this.#note("release")) ?? id].map((suffix) => this.#name(suffix));
    await this.#setNote("release", id);
    for (const name of await this.#ownNames()) if (!spared.includes(name)) await caches.delete(name);
  }
}
