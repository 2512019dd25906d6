import { type Change, type StorageLike, TextStore } from "./text-store.js";

const version = 1;
const id = "list";

/** The GO opponents that the user keeps, each as an item of a link's `foes`. */
export class KeptFoes {
  readonly #texts: TextStore;

  constructor(storage: () => StorageLike) {
    this.#texts = new TextStore("tuxcalc.go-foes.", storage);
  }

  /** Empty if what is stored is damaged, or of a later version. */
  read(): string[] {
    try {
      const stored = JSON.parse(this.#texts.get(id) ?? "{}");
      const isSound = stored.version === version && stored.foes.every((foe: unknown) => typeof foe === "string");
      return isSound ? stored.foes : [];
    } catch {
      return [];
    }
  }

  write(foes: readonly string[]): Change {
    return this.#texts.writeOne(id, foes.length > 0 ? JSON.stringify({ version, foes }) : undefined);
  }
}
