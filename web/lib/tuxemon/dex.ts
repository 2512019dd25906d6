import { Catalogue, type Named, titleCase } from "../names.js";
import type {
  BallRecord,
  Dataset,
  ItemRecord,
  ShapeRecord,
  SpeciesRecord,
  StatusRecord,
  TasteRecord,
  TechniqueRecord,
  TypeRecord,
} from "./dataset.js";

/** A dataset, searchable by name. */
export interface Dex {
  readonly data: Dataset;
  readonly species: Catalogue<SpeciesRecord>;
  readonly moves: Catalogue<TechniqueRecord>;
  readonly types: Catalogue<TypeRecord>;
  readonly shapes: Catalogue<ShapeRecord>;
  readonly warmTastes: Catalogue<TasteRecord>;
  readonly coldTastes: Catalogue<TasteRecord>;
  readonly statuses: Catalogue<StatusRecord>;
  /** Those that a monster in battle can have, which Faint is not. */
  readonly pickableStatuses: Catalogue<StatusRecord>;
  readonly items: Catalogue<ItemRecord>;
  readonly balls: Catalogue<BallRecord>;
}

/** Entries that share a name are shown by their slugs; the shared name means the first of them. */
function catalogue<Entry extends Named>(
  noun: string,
  entries: Entry[],
  aliases: [string, string][] = [],
): Catalogue<Entry> {
  const counts = new Map<string, number>();
  for (const { name } of entries) counts.set(name, (counts.get(name) ?? 0) + 1);
  const isShared = (entry: Entry): boolean => counts.get(entry.name) !== 1;
  const distinct = entries.map((entry) => (isShared(entry) ? { ...entry, name: titleCase(entry.slug) } : entry));
  const sharedNames = entries.filter(isShared).map(({ name, slug }) => [name, slug] as const);
  return new Catalogue(noun, distinct, [...sharedNames, ...aliases]);
}

export function createDex(data: Dataset): Dex {
  const tastes = (kind: TasteRecord["kind"]): TasteRecord[] => data.tastes.filter((taste) => taste.kind === kind);
  const statuses = catalogue("status", data.statuses);
  return {
    data,
    species: catalogue("species", data.species),
    moves: catalogue("technique", data.techniques),
    types: catalogue("type", data.types),
    shapes: catalogue("shape", data.shapes),
    warmTastes: catalogue("warm taste", tastes("warm")),
    coldTastes: catalogue("cold taste", tastes("cold"), [["dull", "mild"]]),
    statuses,
    pickableStatuses: new Catalogue(
      "status",
      statuses.all.filter(({ slug }) => slug !== "faint"),
    ),
    items: catalogue("item", data.items),
    balls: catalogue("ball", data.balls),
  };
}
