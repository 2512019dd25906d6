import { Catalogue, type Named } from "../../names.js";
import * as is from "../../schema.js";
import type { PokemonStats } from "../records.js";
import type { PokemonDex, PokemonFormat, RealSet, RealSets } from "../types.js";
import { natures, stats, teraTypes, trainingIn } from "../vocabulary.js";
import { asItBattles, megaPair } from "./battle-form.js";
import { tables } from "./tables.js";

/** The columns are described in data/pokemon/README.md. */
type Row = Partial<Record<string, string>>;

/** Each step down counts half as much. Ubers are strong, but barred from the usual game. */
const tierSteps = ["OU", "UUBL UU Uber AG", "RUBL RU", "NUBL NU", "PUBL PU"].map((step) => step.split(" "));

function tierWeight(tier: string): number {
  const step = tierSteps.findIndex((tiers) => tiers.includes(tier));
  return 2 ** -(step < 0 ? tierSteps.length : step);
}

function rowsOf(table: string): Row[] {
  const [columns = [], ...lines] = table.split("\n").map((line) => line.split("\t"));
  return lines.map((cells) => Object.fromEntries(columns.map((column, at) => [column, cells[at] || undefined])));
}

/** Without the stats that have their usual value. */
function spreadOf(text: string | undefined, usual: number): Partial<PokemonStats> | undefined {
  const entries = (text?.split("/") ?? []).map((value, at) => [stats[at], Number(value)]);
  const own = entries.filter(([, value]) => value !== usual);
  return own.length > 0 ? Object.fromEntries(own) : undefined;
}

const defined = <Value extends object>(record: Value): Value =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as Value;

function setOf(row: Row, { level }: PokemonFormat, dex: PokemonDex): RealSet {
  const slugIn = (catalogue: Catalogue<Named>, name?: string): string | undefined =>
    name && (catalogue.find(name)?.slug ?? name);
  const brought = defined({
    species: slugIn(dex.species, row.species) as string,
    level,
    ability: slugIn(dex.abilities, row.ability),
    item: slugIn(dex.items, row.item),
    nature: slugIn(natures, row.nature),
    teraType: slugIn(teraTypes, row.tera),
    evs: spreadOf(row.spread, trainingIn(dex).usual),
    ivs: spreadOf(row.ivs, 31),
    moves: (row.moves ?? "").split(",").map((move) => slugIn(dex.moves, move) as string),
  });
  const monster = defined(asItBattles(dex, brought));
  const plain = megaPair(dex, brought)?.plain.slug ?? brought.species;
  const ability = plain === brought.species ? brought.ability : undefined;
  const usage = row.teams ? Number(row.set_used_by) / Number(row.teams) : undefined;
  return defined({
    name: [dex.species.nameOf(monster.species), row.item, row.ladder && `${row.ladder} ladder`]
      .filter(Boolean)
      .join(", "),
    monster,
    broughtAs: plain === monster.species ? undefined : defined({ species: plain, ability }),
    usage,
    tier: row.tier,
    weight: usage ?? tierWeight(row.tier ?? ""),
    isOurs: usage === undefined && !row.ladder,
  });
}

/** Teams name a Mega or a crowned form in either of two ways, which are one set. The commoner gives its moves. */
function merged(sets: readonly RealSet[]): RealSet[] {
  const byName = new Map<string, RealSet>();
  for (const set of sets.toSorted((a, b) => b.weight - a.weight)) {
    const first = byName.get(set.name);
    if (!first) byName.set(set.name, set);
    else {
      first.weight += set.weight;
      first.usage = first.weight;
      if (set.broughtAs?.ability && !first.broughtAs?.ability) first.broughtAs = set.broughtAs;
    }
  }
  return [...byName.values()].sort((a, b) => b.weight - a.weight);
}

/**
 * A species' tier counts once, however many sets it has. Within a tier, higher base stats come first, and a species'
 * sets stay in order, those of the busiest ladder first.
 */
function sharingTiers(sets: readonly RealSet[], dex: PokemonDex): RealSet[] {
  const baseTotal = ({ monster }: RealSet): number =>
    Object.values(dex.species.find(monster.species as string)?.baseStats ?? {}).reduce((sum, each) => sum + each, 0);
  const counts = new Map<string, number>();
  for (const { monster } of sets) counts.set(monster.species, (counts.get(monster.species) ?? 0) + 1);
  return sets
    .toSorted((a, b) => b.weight - a.weight || baseTotal(b) - baseTotal(a))
    .map((set) => ({ ...set, weight: set.weight / (counts.get(set.monster.species) as number) }));
}

function sourceOf(rows: readonly Row[], { generation }: PokemonFormat): string {
  const teams = rows[0]?.teams;
  if (teams)
    return `Counted from ${Number(teams).toLocaleString("en")} public teams of VGCPastes, by way of vgc-bench.`;
  const ours = "made by us from the movepools of Showdown’s Random Battles";
  const made = generation === "champions" ? "adapted by us from other generations" : ours;
  const origin = rows.some(({ ladder }) => ladder)
    ? `From the usage on Showdown’s ladders, by way of Smogon; where there is none, ${ours}.`
    : `We have no usage for this format, so its sets are ${made}.`;
  return `${origin} Species are ranked by Showdown’s tier, and then by base stat total.`;
}

export async function realSets(given: string, formats: PokemonFormat[], dex: PokemonDex): Promise<RealSets> {
  const known = new Catalogue("format of this generation", formats);
  const { format } = is.parse(is.record({ format: is.entryOf(known) }), { format: given });
  const rows = rowsOf((await tables[format.slug]?.())?.default as string);
  const sets = (rows[0]?.teams ? merged : sharingTiers)(
    rows.map((row) => setOf(row, format, dex)),
    dex,
  );
  const total = sets.reduce((sum, { weight }) => sum + weight, 0);
  return {
    format: { ...format },
    source: sourceOf(rows, format),
    sets: sets.map((set) => ({ ...set, weight: set.weight / total })),
  };
}
