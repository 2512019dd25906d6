import { readFileSync } from "node:fs";
import { join } from "node:path";
import { toPlainColumns } from "../../web/lib/columns.ts";
import { officialNames } from "./pokemon/species.mjs";
import { root } from "./shell.mjs";

const read = (name) => JSON.parse(readFileSync(join(root, "data", "go", `${name}.json`), "utf8"));

const isWanted = ({ num, forme }) => num > 0 && !/Gmax|Totem|-Tera$/.test(forme);
const figuresOf = ({ types, baseStats }) => JSON.stringify([types, baseStats]);

/** The `PackedSpecies` of web/lib/go/dex.ts, in the order of the National Dex. */
export async function goSpecies() {
  const { Dex } = await import("@pkmn/dex");
  const { copied, renamed, predicted } = read("forms");
  const exceptions = new Map(read("exceptions").map((exception) => [exception.name, exception]));

  const copies = Object.entries(copied).map(([name, original]) => ({ ...Dex.species.get(original), name }));
  const entries = [...Dex.species.all().filter(isWanted), ...copies].sort((a, b) => a.num - b.num);

  /** A form that only looks different is another name for its species. */
  function nameOf(entry) {
    const base = Dex.species.get(entry.baseSpecies);
    const isLookalike = !(entry.name in copied) && figuresOf(entry) === figuresOf(base);
    const name = isLookalike ? base.name : entry.name;
    return renamed[name] ?? name;
  }

  const rows = new Map();
  const aliases = [];
  for (const entry of entries) {
    const name = nameOf(entry);
    const baseForm = entry.baseForme && !(entry.name in copied) ? [`${entry.name}-${entry.baseForme}`] : [];
    for (const alias of [entry.name, ...baseForm, ...officialNames(entry.name)])
      if (alias !== name) aliases.push([alias, name]);
    const exception = exceptions.get(name);
    const isMega = /Mega|Primal/.test(entry.forme);
    const row = rows.get(name) ?? {
      name,
      number: entry.num,
      types: entry.types.join().toLowerCase(),
      ...entry.baseStats,
      normalForm: isMega ? nameOf(Dex.species.get([entry.battleOnly ?? entry.baseSpecies].flat()[0])) : undefined,
      exception: exception?.baseStats,
      isProvisional: /reduced/.test(exception?.cause ?? "") || undefined,
      isPredicted: predicted.includes(name) || entry.isNonstandard === "Future" || undefined,
    };
    const evolutions = (entry.evos ?? []).map((each) => Dex.species.get(each)).filter(isWanted);
    if (evolutions.length > 0) row.evolutions = [...new Set([...(row.evolutions ?? []), ...evolutions.map(nameOf)])];
    rows.set(name, row);
  }

  const unknown = [...exceptions.keys(), ...predicted].filter((name) => !rows.has(name));
  if (unknown.length > 0) throw new Error(`data/go names unknown species: ${unknown.join(", ")}`);

  // Offsets between rows and steps between numbers are small and repeat, which gzip rewards.
  const all = [...rows.values()];
  const places = new Map(all.map(({ name }, place) => [name, place]));
  const packed = all.map((row, place) => ({
    ...row,
    number: row.number - (all[place - 1]?.number ?? 0),
    normalForm: row.normalForm && places.get(row.normalForm) - place,
    evolutions: row.evolutions?.map((name) => places.get(name) - place),
  }));
  return { columns: toPlainColumns(packed), aliases };
}
