import { signal } from "@preact/signals";
import type { Scenario } from "../../link/scenario.js";

/** One step. `members` are the keys that no address holds. */
export interface Entry {
  index: number;
  link: Scenario;
  members?: Scenario;
}

/** A change to what the device stores, which Back takes back and Forward makes again. */
export interface Reversible {
  undo(): void;
  redo(): void;
}

/** Where the steps are kept. It calls `arrive` when the user moves among them. */
export interface Steps {
  write(entry: Entry, isNew: boolean): void;
  back(): void;
}

/** The one history: Undo is Back. The site keeps its steps in the browser's, and an embed in memory. */
export class History {
  readonly index = signal(0);
  readonly #changes = new Map<number, Reversible>();
  #steps: Steps = this.#inMemory();

  constructor(readonly show: (entry: Entry) => Promise<void>) {}

  #inMemory(): Steps {
    const entries: Entry[] = [];
    return {
      write: (entry) => void entries.splice(entry.index, Infinity, entry),
      back: () => void this.arrive(entries[this.index.value - 1] as Entry),
    };
  }

  keepIn(steps: Steps): void {
    this.#steps = steps;
  }

  push(step: Omit<Entry, "index">, change?: Reversible): void {
    const index = ++this.index.value;
    for (const later of this.#changes.keys()) if (later >= index) this.#changes.delete(later);
    if (change) this.#changes.set(index, change);
    this.#steps.write({ ...step, index }, true);
  }

  replace(step: Omit<Entry, "index">): void {
    this.#steps.write({ ...step, index: this.index.value }, false);
  }

  readonly undo = (): void => {
    if (this.index.value > 0) this.#steps.back();
  };

  /** @param isNew For an address that the user typed or followed, which ends what lay ahead. */
  arrive(entry: Entry, isNew = false): Promise<void> {
    if (isNew) for (const later of this.#changes.keys()) if (later >= entry.index) this.#changes.delete(later);
    for (let at = this.index.value; at > entry.index; at--) this.#changes.get(at)?.undo();
    for (let at = this.index.value + 1; at <= entry.index; at++) this.#changes.get(at)?.redo();
    this.index.value = entry.index;
    return this.show(entry);
  }
}
