import { InputError, remarkWithField } from "../../../input-error.js";
import type { Dataset } from "../../dataset.js";
import type { WorldTables } from "../../world/records.js";
import * as read from "../fields.js";
import type { Findings } from "../findings.js";
import { OverLimit } from "../limits.js";
import { modProblems } from "../remarks.js";
import { folders } from "../tables.js";

type Table = "species" | "techniques" | "types" | "tastes";

/** What the readers of a mod's world share. */
export interface WorldContext {
  /** The base game with the mod's other tables applied. */
  data: Dataset;
  /** The base game's world, which alone knows the order of the story. */
  base: Omit<WorldTables, "evolutions">;
  names: ReadonlyMap<string, string>;
  /** Reads the slug of a record that `data` has. */
  known: Record<Table, read.Read<string>>;
  skipped: Findings;
  notes: Findings;
}

export function knownSlugs(data: Dataset): WorldContext["known"] {
  function reader(table: Table): read.Read<string> {
    const slugs = new Set(data[table].map(({ slug }) => slug));
    return (value) => {
      const slug = read.slug(value);
      if (!slugs.has(slug)) throw new InputError("", modProblems.unknownSlug({ folder: folders[table], slug }));
      return slug;
    };
  }
  return {
    species: reader("species"),
    techniques: reader("techniques"),
    types: reader("types"),
    tastes: reader("tastes"),
  };
}

/** What `work` gives, or nothing if it refuses its input; the subject is then listed as skipped. */
export function unlessSkipped<Item>(skipped: Findings, subject: string, work: () => Item[]): Item[] {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof OverLimit) throw error;
    skipped.add(remarkWithField(error, error.message), subject);
    return [];
  }
}

export const topLevel = 100;
export const level: read.Read<number> = read.whole(1, topLevel);
export const modifier: read.Read<number> = read.decimal(0, 1000);
