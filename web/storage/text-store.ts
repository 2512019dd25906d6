export type StorageLike = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

/** By id. Undefined stands for no text. */
export type Texts = ReadonlyMap<string, string | undefined>;

/** A change that has been made. Either way, it leaves alone whatever has been changed again since. */
export interface Change {
  undo(): void;
  redo(): void;
}

const holding = new Set<TextStore>();

/** Why the device refused a change that is still held only in memory, if it has. */
export const heldBecause = (): TextStore["refusal"] => [...holding][0]?.refusal;

/** For when there may be room again. */
export function storeHeld(): void {
  for (const store of holding) store.storeHeld();
}

/** Texts under one prefix of the device's storage. What the device refuses is held in memory, and known to be. */
export class TextStore {
  /** Undefined stands for a removal that the device refused. */
  readonly #unstored = new Map<string, string | undefined>();
  #lastTime = 0;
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

  get(id: string): string | undefined {
    let text: string | undefined;
    this.#attempt((storage) => {
      text = storage.getItem(this.prefix + id) ?? undefined;
    });
    return this.#unstored.has(id) ? this.#unstored.get(id) : text;
  }

  /** Sorts by time; the random part tells two tabs apart. */
  newId(): string {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return `${this.#lastTime}-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  }

  /** @param before What undoing brings back, if not what is there now. */
  write(after: Texts, before: Texts = new Map([...after.keys()].map((id) => [id, this.get(id)]))): Change {
    const move = (from: Texts, to: Texts): void =>
      this.#setAll([...after.keys()].flatMap((id) => (this.get(id) === from.get(id) ? [[id, to.get(id)]] : [])));
    this.#setAll([...after]);
    return { undo: () => move(after, before), redo: () => move(before, after) };
  }

  writeOne(id: string, text: string | undefined): Change {
    return this.write(new Map([[id, text]]));
  }

  isStored(id: string): boolean {
    return !this.#unstored.has(id);
  }

  /** Without a text, removes it. */
  set(id: string, text: string | undefined): void {
    this.#setAll([[id, text]]);
  }

  storeHeld(): void {
    for (const [id, text] of this.#unstored) this.#store(id, text);
  }

  #setAll(texts: [string, string | undefined][]): void {
    for (const [id, text] of texts) {
      this.#unstored.set(id, text);
      this.#store(id, text);
    }
    // A removal may have made room for what is waiting, under any prefix.
    if (texts.some(([, text]) => text === undefined)) storeHeld();
  }

  #store(id: string, text: string | undefined): void {
    this.#attempt((storage) => {
      if (text === undefined) storage.removeItem(this.prefix + id);
      else storage.setItem(this.prefix + id, text);
      this.#unstored.delete(id);
      if (this.#unstored.size === 0) this.refusal = undefined;
    });
    if (this.#unstored.size > 0) holding.add(this);
    else holding.delete(this);
  }

  #attempt(work: (storage: StorageLike) => void): void {
    try {
      work(this.storage());
    } catch (error) {
      this.refusal = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }
}
