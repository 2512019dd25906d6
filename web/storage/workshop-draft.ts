import { InputError } from "../lib/input-error.js";
import { parseJson } from "../lib/json-file.js";
import { type Design, type Kind, kinds } from "../lib/pokemon/workshop/designs.js";
import * as is from "../lib/schema.js";
import { type Change, type StorageLike, TextStore } from "./text-store.js";
import { type Kept, readEntry } from "./workshop.js";

/** A design in the editor. It need not be valid yet. */
export interface Editing {
  kind: Kind;
  design: Design;
  /** The entry that saving replaces. */
  edited?: Kept;
}

const id = "workshop";
const version = 1;

const draftSchema = is.record({
  version: is.whole(1, version),
  kind: is.oneOf(kinds),
  design: is.anything,
  edited: is.anything,
});

const isText = (value: unknown): value is string => typeof value === "string";
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  value === undefined || (Array.isArray(value) && value.every(isItem));

/** All that the forms rely on. Its values are checked when it is saved. */
const isShaped = (design: unknown): design is Design =>
  is.isRecord(design) &&
  isText(design.name) &&
  isText(design.from ?? "") &&
  [design.types, design.abilities].every((list) => isListOf(list, (name) => isText(name ?? ""))) &&
  isListOf(design.effects, is.isRecord) &&
  isListOf(design.levelUp, (row) => is.isRecord(row) && isText(row.move));

export class DraftStore {
  readonly #texts: TextStore;

  constructor(storage: () => StorageLike) {
    this.#texts = new TextStore("tuxcalc.draft.", storage);
  }

  /** One that is damaged, or of a newer version, counts as none. */
  read(): Editing | undefined {
    const text = this.#texts.get(id);
    if (text === undefined) return undefined;
    try {
      const { kind, design, edited } = is.parse(draftSchema, parseJson(text));
      const entry = is.isRecord(edited) ? readEntry(String(edited.id), String(edited.text)) : undefined;
      return isShaped(design) ? { kind, design, edited: entry && "kind" in entry ? entry : undefined } : undefined;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  write(editing: Editing | undefined): Change {
    const { kind, design, edited } = editing ?? {};
    const stored = { version, kind, design, edited: edited ? { id: edited.id, text: edited.text } : null };
    return this.#texts.writeOne(id, editing && JSON.stringify(stored));
  }
}
