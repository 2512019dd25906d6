export type StorageLike = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

/** Texts under one prefix of the device's storage. What the device refuses is held in memory, and known to be. */
export class TextStore {
  /** Undefined stands for a removal that the device refused. */
  readonly #unstored = new Map<string, string | undefined>();
  /** Why the device last refused. */
  refusal?: "full" | "blocked";

  /** @param storage A function, since a browser that blocks storage throws as soon as it is named. */
  constructor(
    readonly prefix: string,
    readonly storage: () => StorageLike,
  ) {}

  /** Read afresh each time, as another tab may have changed them. In order of id. */
  all(): Map<string, string> {
    const texts = new Map<string, string | undefined>();
    this.#attempt((storage) => {
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        if (key?.startsWith(this.prefix)) texts.set(key.slice(this.prefix.length), storage.getItem(key) ?? undefined);
      }
    });
    const entries = [...new Map([...texts, ...this.#unstored])];
    const present = entries.filter((entry): entry is [string, string] => entry[1] !== undefined);
    return new Map(present.sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  isStored(id: string): boolean {
    return !this.#unstored.has(id);
  }

  /** Without a text, removes it. */
  set(id: string, text: string | undefined): void {
    this.#unstored.set(id, text);
    this.#store(id, text);
    // A removal may have made room for what is waiting.
    if (text === undefined) for (const [waiting, held] of this.#unstored) this.#store(waiting, held);
  }

  #store(id: string, text: string | undefined): void {
    this.#attempt((storage) => {
      if (text === undefined) storage.removeItem(this.prefix + id);
      else storage.setItem(this.prefix + id, text);
      this.#unstored.delete(id);
      if (this.#unstored.size === 0) this.refusal = undefined;
    });
  }

  #attempt(work: (storage: StorageLike) => void): void {
    try {
      work(this.storage());
    } catch (error) {
      this.refusal = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }
}
