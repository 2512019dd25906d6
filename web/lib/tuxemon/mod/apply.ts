import type { Named } from "../../names.js";
import { phrasebook } from "../../remarks.js";
import type { Dataset, Effect } from "../dataset.js";
import { Findings } from "./findings.js";
import { limits } from "./limits.js";
import { compact, folders, subjectOf } from "./tables.js";
import type { Mod, ModTable, ModTables } from "./types.js";

/** What the rules and the page's opening example cannot do without. */
const essentials: Partial<Record<ModTable, string[]>> = {
  techniques: ["struggle"],
  species: ["memnomnom", "spighter"],
};

const parts = {
  multiplier: "A multiplier",
  effect: "An effect",
  moveset: "A moveset row",
  evolution: "An evolution",
  nextStatus: "on_tech_use",
  item: "An item",
};

/** Apart from the importer's, since a stored mod is applied without it. */
const applyFindings = phrasebook({
  lacksRecord: ({ table, slug }: { table: ModTable; slug: string }) => `There is no ${subjectOf(table, slug)}`,
  tableFull: ({ table, most }: { table: ModTable; most: number }) => `At most ${most} ${table} fit`,
  standIn: () => "Missing but needed, so taken from the base game with a type of this chart",
  unknownReference: ({ part, table }: { part: keyof typeof parts; table: ModTable }) =>
    `${parts[part]} names an unknown ${folders[table]}`,
});

type Reference = readonly [table: ModTable, slug: string];

function referenceOf([name, first = "", second = ""]: Effect): Reference | undefined {
  if (name === "give" || name === "transfer") return ["statuses", first];
  if (name === "disappear") return ["techniques", first];
  if (name === "switch" && second !== "random") return ["types", second];
  if (name === "switch_type" || name === "element_resistances") return ["types", first];
  return undefined;
}

const needsOf = ({ types = [], shape }: Named & { types?: string[]; shape?: string }): Reference[] => [
  ...types.map((type): Reference => ["types", type]),
  ...(shape ? [["shapes", shape] as const] : []),
];

/** The records of each table. One that lacks its shape or a type gives way to the base's, if there is one. */
function merge(base: Dataset, mod: Mod, skipped: Findings): Record<ModTable, Map<string, Named>> {
  const merged = {} as Record<ModTable, Map<string, Named>>;
  const ours = (table: ModTable, slug: string): Named => base[table].find((each) => each.slug === slug) as Named;

  for (const table of ["types", "shapes", "tastes", "statuses", "techniques", "species"] as const) {
    const entries = new Map<string, Named>();
    merged[table] = entries;
    const isReplaced = mod.mode === "replace" && mod.tables[table].length > 0;
    for (const entry of [...(isReplaced ? [] : base[table]), ...mod.tables[table]]) {
      const subject = subjectOf(table, entry.slug);
      const lacking = needsOf(entry).find(([other, slug]) => !merged[other].has(slug));
      const most = limits.records[table];
      if (lacking) skipped.add(applyFindings.lacksRecord({ table: lacking[0], slug: lacking[1] }), subject);
      else if (entries.size >= most && !entries.has(entry.slug))
        skipped.add(applyFindings.tableFull({ table, most }), subject);
      else entries.set(entry.slug, entry);
    }
    for (const slug of essentials[table] ?? []) {
      if (entries.has(slug)) continue;
      const entry = ours(table, slug) as Named & { types: string[]; shape?: string };
      if (entry.shape && !merged.shapes.has(entry.shape)) merged.shapes.set(entry.shape, ours("shapes", entry.shape));
      // The mod's chart stays its own, so a stand-in whose types it lacks takes the chart's first.
      const types = entry.types.filter((type) => merged.types.has(type));
      const standIn = { ...entry, types: types.length > 0 ? types : [...merged.types.keys()].slice(0, 1) };
      entries.set(slug, standIn);
      skipped.add(applyFindings.standIn(), subjectOf(table, slug));
    }
  }
  return merged;
}

/** Items or balls. The plain ball is the default of every throw. */
function withOwn<Entry extends Named>(base: Entry[], own: Entry[] = [], { mode }: Mod): Entry[] {
  const kept = mode === "replace" && own.length > 0 ? base.filter(({ slug }) => slug === "tuxeball") : base;
  const bySlug = new Map([...kept, ...own].map((entry) => [entry.slug, entry]));
  return [...bySlug.values()].sort((a, b) => (a.slug < b.slug ? -1 : 1));
}

function worldOf({ world }: Mod): Partial<Dataset> {
  if (!world) return {};
  const { isWhole, ...changes } = world;
  const { trainers, places, encounters } = changes;
  if (!isWhole) return { worldChanges: changes };
  const covers = { ...changes.covers, places: [], tables: [] };
  return {
    trainers,
    places,
    encounters,
    worldChanges: { ...changes, trainers: [], places: [], encounters: [], covers },
  };
}

/** The base game with a mod applied. Every slug in it resolves; what did not is added to `skipped`. */
export function applyMod(base: Dataset, mod: Mod, skipped: Findings = new Findings()): Dataset {
  const merged = merge(base, mod, skipped);

  function resolves(reference: Reference | undefined, part: keyof typeof parts, subject: string): boolean {
    if (!reference || merged[reference[0]].has(reference[1])) return true;
    skipped.add(applyFindings.unknownReference({ part, table: reference[0] }), `${subject} (${reference[1]})`);
    return false;
  }

  const byType = (row: Record<string, number>, subject: string): Record<string, number> =>
    Object.fromEntries(Object.entries(row).filter(([type]) => resolves(["types", type], "multiplier", subject)));

  const sound = (effects: Effect[], subject: string): Effect[] =>
    effects.filter((effect) => resolves(referenceOf(effect), "effect", subject));

  function finish<Table extends ModTable, Entry = ModTables[Table][number]>(
    table: Table,
    prune: (entry: Entry, subject: string) => Partial<Entry> = () => ({}),
  ): Entry[] {
    return [...merged[table].values()]
      .sort((a, b) => (a.slug < b.slug ? -1 : 1))
      .map((entry) => compact({ ...entry, ...prune(entry as Entry, subjectOf(table, entry.slug)) }) as Entry);
  }

  return {
    revision: base.revision,
    mod: mod.name,
    types: finish("types", ({ against }, subject) => ({ against: byType(against, subject) })),
    shapes: finish("shapes"),
    tastes: finish("tastes"),
    species: finish("species", ({ learnset, evolvesInto }, subject) => ({
      learnset: learnset.filter(([, technique]) => resolves(["techniques", technique], "moveset", subject)),
      evolvesInto: evolvesInto?.filter(({ species }) => resolves(["species", species], "evolution", subject)),
    })),
    techniques: finish("techniques", ({ effects }, subject) => ({ effects: sound(effects, subject) })),
    statuses: finish("statuses", ({ effects, typeMultipliers = {}, onTechniqueUse: next }, subject) => ({
      effects: sound(effects, subject),
      typeMultipliers: byType(typeMultipliers, subject),
      onTechniqueUse:
        next && (merged.techniques.has(next) || resolves(["statuses", next], "nextStatus", subject)) ? next : undefined,
    })),
    items: withOwn(base.items, mod.items, mod).filter(({ slug, effects }) =>
      effects.every((effect) => resolves(referenceOf(effect), "item", `item ${slug}`)),
    ),
    balls: withOwn(base.balls, mod.balls, mod).filter(
      ({ slug, favours }) => favours?.[0] !== "type" || resolves(["types", favours[1]], "item", `item ${slug}`),
    ),
    ...worldOf(mod),
  };
}
