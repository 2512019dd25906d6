import type { MainSeriesStats } from "#core/go-light";
import { type Columns, fromPlainColumns } from "../columns.js";
import { unwrap } from "../core.js";
import { Catalogue, titleCase } from "../names.js";
import type { Core } from "./core.js";
import type { GoDex, GoSpeciesRecord, GoTriple, GoType } from "./types.js";
import { types } from "./vocabulary.js";

/** Made by scripts/lib/go-species.mjs. */
export interface PackedSpecies {
  columns: Columns;
  aliases: [alias: string, name: string][];
}

/** Other rows are named by how far away they are, and `number` by its step from the row before. */
interface Row extends MainSeriesStats {
  name: string;
  number: number;
  types: string;
  normalForm?: number;
  evolutions?: number[];
  exception?: [attack: number, defense: number, stamina: number];
  isProvisional?: true;
  isPredicted?: true;
}

const slugOf = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9 -]/g, "")
    .replaceAll(" ", "-");

function baseStatsOf(core: Core, row: Row, normalForm: Row | undefined): GoTriple {
  if (!row.exception) return unwrap(core.deriveBaseStats(row, normalForm));
  const [attack, defense, stamina] = row.exception;
  return { attack, defense, stamina };
}

export function openDex(core: Core, { columns, aliases }: PackedSpecies): GoDex {
  const rows = fromPlainColumns<Row>(columns);
  const slugs = rows.map(({ name }) => slugOf(name));
  const megas = rows.map((): string[] => []);
  let number = 0;
  const records = rows.map((row, place): GoSpeciesRecord => {
    const slug = slugs[place] as string;
    const normalPlace = row.normalForm === undefined ? -1 : place + row.normalForm;
    megas[normalPlace]?.push(slug);
    number += row.number;
    return {
      slug,
      name: row.name,
      number,
      types: row.types.split(",") as GoType[],
      baseStats: baseStatsOf(core, row, rows[normalPlace]),
      evolutions: (row.evolutions ?? []).map((offset) => slugs[place + offset] as string),
      megas: megas[place] as string[],
      isPredicted: row.isPredicted ?? false,
      isProvisional: row.isProvisional ?? false,
    };
  });
  const typeNames = types.map((slug) => ({ slug, name: titleCase(slug) }));
  return {
    species: new Catalogue("species", records, aliases, { hasForms: true }),
    types: new Catalogue("type", typeNames),
  };
}
