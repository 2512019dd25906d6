import {
  type Entry,
  entryText,
  identityOf,
  readEntry,
  readSavedFile,
  type SavedMonster,
  writeSavedFile,
} from "./saved-format.js";
import { type StorageLike, TextStore } from "./text-store.js";

export type Listed = Entry & {
  id: string;
  /** If false, the device refused it, and it lasts only for this visit. */
  isStored: boolean;
};

export type Undo = () => void;

/** Saved monsters of every rule set. Each has a storage key of its own, so two tabs never write over each other's. */
export class SavedStore {
  readonly texts: TextStore;
  #lastTime = 0;

  constructor(storage: () => StorageLike) {
    this.texts = new TextStore("tuxcalc.saved.", storage);
  }

  /** Oldest first. */
  list(): Listed[] {
    return [...this.texts.all()].map(([id, text]) => ({ ...readEntry(text), id, isStored: this.texts.isStored(id) }));
  }

  add(saved: SavedMonster): void {
    this.texts.set(this.#newId(), entryText(saved));
  }

  rename(id: string, name: string): Undo {
    const entry = readEntry(this.texts.all().get(id) ?? "");
    if (entry.kind !== "monster") return () => {};
    this.texts.set(id, entryText({ ...entry, name }));
    return () => void this.rename(id, entry.name);
  }

  remove(id: string): Undo {
    const text = this.texts.all().get(id);
    if (text === undefined) return () => {};
    this.texts.set(id, undefined);
    return () => this.texts.set(id, text);
  }

  export(): string {
    return writeSavedFile([...this.texts.all().values()]);
  }

  /** Adds a file's entries to those here, but for exact copies of them. It never removes or changes one. */
  import(file: Uint8Array | string): { added: number; alreadyHere: number } {
    const texts = readSavedFile(file);
    const here = new Set([...this.texts.all().values()].map(identityOf));
    const fresh = texts.filter((text) => !here.has(identityOf(text)));
    for (const text of fresh) this.texts.set(this.#newId(), text);
    return { added: fresh.length, alreadyHere: texts.length - fresh.length };
  }

  /** Sorts by time; the random part tells two tabs apart. */
  #newId(): string {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return `${this.#lastTime}-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  }
}
