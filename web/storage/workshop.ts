import { InputError } from "../lib/input-error.js";
import { fileError, parseJson } from "../lib/json-file.js";
import { nameKey } from "../lib/names.js";
import {
  checked,
  type Design,
  type Designs,
  finished,
  type Kind,
  kinds,
  limits,
  type SpeciesDesign,
} from "../lib/pokemon/workshop/designs.js";
import { isNewer, type WorkshopFile, workshopVersion } from "../lib/pokemon/workshop/json.js";
import { designProblems, fileProblems } from "../lib/pokemon/workshop/remarks.js";
import * as is from "../lib/schema.js";
import { type Change, type StorageLike, TextStore } from "./text-store.js";

export interface Kept {
  id: string;
  /** As it is stored. */
  text: string;
  kind: Kind;
  design: Design;
}

export interface Unread {
  id: string;
  text: string;
  isNewer: boolean;
}

export interface Contents {
  kept: Kept[];
  unread: Unread[];
}

type Writes = Map<string, string | undefined>;

const entrySchema = is.record({ version: is.whole(1, workshopVersion), kind: is.oneOf(kinds), design: is.anything });

const tooMuch = `would make the workshop larger than the ${limits.bytes / 2 ** 20} MB that its file may have`;

const textOf = (kind: Kind, design: Design): string => JSON.stringify({ version: workshopVersion, kind, design });
const identityOf = (kind: Kind, { name }: Design): string => `${kind} ${nameKey(name)}`;

export function readEntry(id: string, text: string): Kept | Unread {
  try {
    const value = parseJson(text);
    if (isNewer(value)) return { id, text, isNewer: true };
    const { kind, design } = is.parse(entrySchema, value);
    return { id, text, kind, design: checked(kind, design) };
  } catch (error) {
    if (error instanceof InputError) return { id, text, isNewer: false };
    throw error;
  }
}

export function designsOf(kept: readonly Kept[]): Designs {
  const of = (wanted: Kind): Design[] => kept.filter(({ kind }) => kind === wanted).map(({ design }) => design);
  return { moves: of("moves"), species: of("species") } as Designs;
}

/** The device's designs. Each has a storage key of its own, so two tabs never write over each other's. */
export class WorkshopStore {
  readonly texts: TextStore;

  constructor(prefix: string, storage: () => StorageLike) {
    this.texts = new TextStore(prefix, storage);
  }

  /** Oldest first. */
  contents(): Contents {
    const entries = [...this.texts.all()].map(([id, text]) => readEntry(id, text));
    return { kept: entries.filter((entry) => "kind" in entry), unread: entries.filter((entry) => "isNewer" in entry) };
  }

  /** Adds a design, or replaces `edited` if no other tab has changed that meanwhile. */
  save(kind: Kind, given: unknown, edited?: Kept): Change {
    const design = finished(kind, given);
    const { kept } = this.contents();
    const replaced = kept.find(({ id, text }) => id === edited?.id && text === edited.text);
    const others = kept.filter((entry) => entry.kind === kind && entry !== replaced);
    const namesake = others.find((entry) => nameKey(entry.design.name) === nameKey(design.name));
    if (namesake) {
      throw new InputError("name", designProblems.nameTaken({ isByOtherTab: namesake.id === edited?.id }));
    }
    if (!replaced && others.length >= limits.entries) {
      throw new InputError("", designProblems.overLimit({ most: limits.entries, noun: kind }));
    }
    const writes: Writes = new Map([[replaced?.id ?? this.texts.newId(), textOf(kind, design)]]);
    if (kind === "moves" && replaced) followRename(kept, replaced.design.name, design.name, writes);
    if (!this.#fitsFile(writes)) throw new InputError("", tooMuch);
    return this.texts.write(writes);
  }

  remove(id: string): Change {
    return this.texts.writeOne(id, undefined);
  }

  export(): WorkshopFile {
    const { kept, unread } = this.contents();
    // A file holds a name once, and so many of a kind. What two tabs or an Undo added beyond that travels as its text.
    const named = new Set(
      new Map([...kept].reverse().map((each) => [identityOf(each.kind, each.design), each])).values(),
    );
    const firsts = new Set(
      kinds.flatMap((kind) => kept.filter((each) => each.kind === kind && named.has(each)).slice(0, limits.entries)),
    );
    const rest = [...unread, ...kept.filter((entry) => !firsts.has(entry))];
    return { ...designsOf(kept.filter((entry) => firsts.has(entry))), unread: rest.map(({ text }) => text) };
  }

  /** Adds a file's designs. Each replaces the one of its name, if there is one. */
  import(file: WorkshopFile): { added: number; replaced: number; unchanged: number; change: Change } {
    const { kept } = this.contents();
    const byName = new Map([...kept].reverse().map((entry) => [identityOf(entry.kind, entry.design), entry]));
    const counts = { added: 0, replaced: 0, unchanged: 0 };
    const writes: Writes = new Map();
    for (const kind of kinds) {
      let total = kept.filter((entry) => entry.kind === kind).length;
      for (const design of file[kind]) {
        const [here, text] = [byName.get(identityOf(kind, design)), textOf(kind, checked(kind, design))];
        if (!here && ++total > limits.entries)
          throw fileError(fileProblems.overLimit({ most: limits.entries, noun: kind }));
        counts[!here ? "added" : here.text === text ? "unchanged" : "replaced"]++;
        if (here?.text !== text) writes.set(here?.id ?? this.texts.newId(), text);
      }
    }
    const texts = new Set(this.texts.all().values());
    for (const text of file.unread ?? []) {
      counts[texts.has(text) ? "unchanged" : "added"]++;
      if (!texts.has(text)) writes.set(this.texts.newId(), text);
    }
    if (!this.#fitsFile(writes)) throw fileError(tooMuch);
    return { ...counts, change: this.texts.write(writes) };
  }

  /** Whether an export could still be imported. An entry's text is longer than its line in a file. */
  #fitsFile(writes: Writes): boolean {
    const texts = new Map([...this.texts.all(), ...writes]);
    return new Blob([...texts.values()].map((text) => text ?? "")).size <= limits.bytes;
  }
}

/** Species keep a move that is renamed. */
function followRename(kept: readonly Kept[], from: string, to: string, writes: Writes): void {
  const isRenamed = ({ move }: { move: string }): boolean => from !== to && nameKey(move) === nameKey(from);
  for (const { id, kind, design } of kept) {
    const { levelUp } = design as SpeciesDesign;
    if (!levelUp?.some(isRenamed)) continue;
    const renamed = levelUp.map((row) => (isRenamed(row) ? { ...row, move: to } : row));
    writes.set(id, textOf(kind, { ...design, levelUp: renamed }));
  }
}
