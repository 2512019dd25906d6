import {
  type Entry,
  entryText,
  identityOf,
  readEntry,
  readSavedFile,
  type SavedMonster,
  writeSavedFile,
} from "./format.js";
import { Shelf, type StorageLike } from "./shelf.js";

export type Listed = Entry & {
  id: string;
  /** If false, the device refused it, and it lasts only for this visit. */
  isStored: boolean;
};

export type Undo = () => void;

/** Saved monsters of every rule set. Each has a storage key of its own, so two tabs never write over each other's. */
export class SavedStore {
  readonly shelf: Shelf;
  #lastTime = 0;

  constructor(storage: () => StorageLike) {
    this.shelf = new Shelf("tuxcalc.saved.", storage);
  }

  /** Oldest first. */
  list(): Listed[] {
    return [...this.shelf.all()].map(([id, text]) => ({ ...readEntry(text), id, isStored: this.shelf.isStored(id) }));
  }

  add(saved: SavedMonster): void {
    this.shelf.set(this.#newId(), entryText(saved));
  }

  rename(id: string, name: string): Undo {
    const entry = readEntry(this.shelf.all().get(id) ?? "");
    if (entry.kind !== "monster") return () => {};
    this.shelf.set(id, entryText({ ...entry, name }));
    return () => void this.rename(id, entry.name);
  }

  remove(id: string): Undo {
    const text = this.shelf.all().get(id);
    if (text === undefined) return () => {};
    this.shelf.set(id, undefined);
    return () => this.shelf.set(id, text);
  }

  export(): string {
    return writeSavedFile([...this.shelf.all().values()]);
  }

  /** Adds a file's entries to those here, but for exact copies of them. It never removes or changes one. */
  import(file: Uint8Array | string): { added: number; alreadyHere: number } {
    const texts = readSavedFile(file);
    const here = new Set([...this.shelf.all().values()].map(identityOf));
    const fresh = texts.filter((text) => !here.has(identityOf(text)));
    for (const text of fresh) this.shelf.set(this.#newId(), text);
    return { added: fresh.length, alreadyHere: texts.length - fresh.length };
  }

  /** Sorts by time; the random part tells two tabs apart. */
  #newId(): string {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return `${this.#lastTime}-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  }
}
