import { Catalogue } from "../names.js";
import { listsIn, type PackedSpecies, rowsIn, slugOf, speciesFlags } from "./packed-dex.js";
import type { GoSpeciesRecord, GoType } from "./types.js";
import { types } from "./vocabulary.js";

type Row = Record<keyof PackedSpecies["figures"], number>;

function unpackNames(packed: string, rows: readonly Row[]): { names: string[]; aliases: [string, string][] } {
  const aliases: [string, string][] = [];
  let first = "";
  const names = packed.split(";").map((cell, place) => {
    const [own = "", ...others] = cell.split("|");
    if (rows[place]?.step) first = own;
    const name = own.startsWith("-") ? first + own : own;
    for (const other of others) aliases.push([other.replace("@", name), name]);
    return name;
  });
  return { names, aliases };
}

export function unpackSpecies(packed: PackedSpecies): Catalogue<GoSpeciesRecord> {
  const rows = rowsIn(packed.figures);
  const { names, aliases } = unpackNames(packed.names, rows);
  const slugs = names.map(slugOf);
  const [branches, candies] = [listsIn(packed.evolutions), listsIn(packed.candy)];
  const megas = rows.map((): string[] => []);
  let number = 0;
  const records = rows.map(({ attack, defense, stamina, ...row }, place): GoSpeciesRecord => {
    const slug = slugs[place] as string;
    if (row.toNormalForm > 0) megas[place - row.toNormalForm]?.push(slug);
    number += row.step;
    const evolutions = (branches[place] ?? []).map((offset) => slugs[place + offset] as string);
    const candy = candies[place] ?? [];
    const priced = evolutions.slice(0, candy.length / 2);
    const has = (flag: (typeof speciesFlags)[number]): boolean => (row.flags & (1 << speciesFlags.indexOf(flag))) > 0;
    return {
      slug,
      name: names[place] as string,
      number,
      types: [row.firstType, row.secondType].filter(Boolean).map((type) => types[type - 1] as GoType),
      baseStats: { attack, defense, stamina },
      evolutions,
      evolutionCandy: Object.fromEntries(
        priced.map((next, at) => [next, { usual: candy[2 * at] as number, purified: candy[2 * at + 1] as number }]),
      ),
      megas: megas[place] as string[],
      isMega: row.toNormalForm > 0,
      canBeShadow: has("canBeShadow"),
      isLegendary: has("isLegendary"),
      isPredicted: has("isPredicted"),
      isProvisional: has("isProvisional"),
    };
  });
  return new Catalogue("species", records, aliases, { hasForms: true });
}
