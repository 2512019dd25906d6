import {
  type Entry,
  entryText,
  identityOf,
  readEntry,
  readSavedFile,
  type SavedMonster,
  writeSavedFiles,
} from "./saved-format.js";
import { type Change, type StorageLike, TextStore } from "./text-store.js";

export type Listed = Entry & {
  id: string;
  /** If false, the device refused it, and it lasts only for this visit. */
  isStored: boolean;
};

/** Saved monsters of every rule set. Each has a storage key of its own, so two tabs never write over each other's. */
export class SavedStore {
  readonly texts: TextStore;

  constructor(storage: () => StorageLike) {
    this.texts = new TextStore("tuxcalc.saved.", storage);
  }

  /** Oldest first. */
  list(): Listed[] {
    return [...this.texts.all()].map(([id, text]) => ({ ...readEntry(text), id, isStored: this.texts.isStored(id) }));
  }

  /** An exact copy of one that is here is not added, and gives no change. */
  add(saved: SavedMonster): Change | undefined {
    const [fresh] = this.#notHere([entryText(saved)]);
    return fresh === undefined ? undefined : this.texts.writeOne(this.texts.newId(), fresh);
  }

  rename(id: string, name: string): Change | undefined {
    const entry = readEntry(this.texts.get(id) ?? "");
    return entry.kind === "monster" ? this.texts.writeOne(id, entryText({ ...entry, name })) : undefined;
  }

  remove(id: string): Change {
    return this.texts.writeOne(id, undefined);
  }

  /** The text of each file. */
  export(): string[] {
    return writeSavedFiles([...this.texts.all().values()]);
  }

  /** Adds a file's entries to those here, but for exact copies of them. It never removes or changes one. */
  import(file: Uint8Array | string): { added: number; alreadyHere: number; change: Change } {
    const texts = readSavedFile(file);
    const fresh = this.#notHere(texts);
    const change = this.texts.write(new Map(fresh.map((text) => [this.texts.newId(), text])));
    return { added: fresh.length, alreadyHere: texts.length - fresh.length, change };
  }

  #notHere(texts: readonly string[]): string[] {
    const here = new Set([...this.texts.all().values()].map(identityOf));
    return texts.filter((text) => !here.has(identityOf(text)));
  }
}
