import { groupedBy } from "../../../grouped.js";
import { InputError } from "../../../input-error.js";
import { stats } from "../../vocabulary.js";
import type { EvolutionCondition, EvolutionRecord } from "../../world/records.js";
import * as read from "../fields.js";
import { modProblems } from "../remarks.js";
import { unlessSkipped, type WorldContext } from "./context.js";
import { settingOf, settings } from "./events.js";

type Conditions = read.Read<EvolutionCondition[]>;

const comparison = read.oneOf([
  "equals",
  "not_equals",
  "greater_than",
  "less_than",
  "greater_or_equal",
  "less_or_equal",
]);
const stat = read.oneOf(stats);
const amount = read.whole(0, 1e6);

/** 2025 wrote these mappings as their values with colons between. */
const spelledOut = (value: unknown, keys: string[]): read.Fields =>
  new read.Fields(
    typeof value === "string" ? Object.fromEntries(value.split(":").map((part, at) => [keys[at], part])) : value,
  );

/** A condition that was left out would promise an evolution that does not come. */
function refuseRest(fields: read.Fields): void {
  const [key] = fields.unasked;
  if (key) throw new InputError(key, modProblems.notModelled());
}

const numbersBy =
  (key: read.Read<string>, number: read.Read<number>): read.Read<Record<string, number>> =>
  (value) =>
    Object.fromEntries(read.entries((name) => (each) => [key(name), number(each)] as const)(value));

function readersOf({ known }: WorldContext): Record<string, Conditions> {
  const taste: read.Read<string> = (value) => known.tastes(read.slug(value).replace(/^taste_/, ""));
  return {
    item: (value) => [
      {
        kind: "item",
        weights:
          typeof value === "string" ? { [read.slug(value)]: 1 } : numbersBy(read.slug, read.decimal(0, 1e6))(value),
      },
    ],
    variables: (list) => settings(list).map(([key, value]) => ({ kind: "variable", key, value })),
    variable: (text) => [settingOf(read.lowerWord(text))].map(([key, value]) => ({ kind: "variable", key, value })),
    bond(value) {
      const fields = spelledOut(value, ["comparison", "value"]);
      return [{ kind: "bond", comparison: fields.need("comparison", comparison), value: fields.need("value", amount) }];
    },
    stats(value) {
      const fields = spelledOut(value, ["stat_type", "comparison", "target_stat"]);
      const target = fields.get("target_stat", stat) ?? fields.need("target_value", amount);
      return [
        {
          kind: "stats",
          stat: fields.need("stat_type", stat),
          comparison: fields.need("comparison", comparison),
          target,
        },
      ];
    },
    party(value) {
      const slugs = [...groupedBy(read.list(known.species, 6)(value), String)];
      return [{ kind: "party", species: Object.fromEntries(slugs.map(([slug, all]) => [slug, all.length])) }];
    },
    party_conditions: read.mapping((fields) => {
      const species = fields.get("monster_slugs", numbersBy(known.species, read.whole(1, 6)));
      refuseRest(fields);
      return species ? [{ kind: "party", species }] : [];
    }),
    gender: (value) => [{ kind: "gender", gender: read.slug(value) }],
    element: (value) => [{ kind: "element", type: known.types(value) }],
    tastes: read.mapping((fields) => [
      read.given({ kind: "taste", warm: fields.get("warm", taste), cold: fields.get("cold", taste) }),
    ]),
    taste_warm: (value) => [{ kind: "taste", warm: taste(value) }],
    taste_cold: (value) => [{ kind: "taste", cold: taste(value) }],
    tech: (value) => [{ kind: "tech", technique: known.techniques(value) }],
    inside: (value) => [{ kind: "inside", inside: read.flag(value) }],
    steps: (value) => [{ kind: "steps", steps: amount(value) }],
  };
}

const isEmpty: read.Read<boolean> = (value) => typeof value === "object" && Object.keys(value ?? {}).length === 0;

/** 2025 has a row for each item, where 2026 has one that names them all. */
function withItemsJoined(records: EvolutionRecord[]): EvolutionRecord[] {
  const apartFromItems = (record: EvolutionRecord): string =>
    JSON.stringify(record, (key, value) => (key === "weights" ? undefined : value));
  return [...groupedBy(records, apartFromItems).values()].flatMap((group) => {
    const all = group.flatMap(({ conditions = [] }) => conditions);
    const weights = Object.fromEntries(
      all.flatMap((each) => (each.kind === "item" ? Object.entries(each.weights) : [])),
    );
    return group.slice(0, 1).map((record) =>
      read.given({
        ...record,
        conditions: record.conditions?.map((each) => (each.kind === "item" ? { ...each, weights } : each)),
      }),
    );
  });
}

/** The ways to evolve of each species whose record says. One that is silent amends the base game's, and keeps its. */
export function evolutionsOf(
  mappings: ReadonlyMap<string, unknown[]>,
  context: WorldContext,
): Map<string, EvolutionRecord[]> {
  const readers = Object.entries(readersOf(context));
  const inUse = new Set(context.data.species.map(({ slug }) => slug));

  function recordOf(species: string, row: read.Fields, into: string): EvolutionRecord {
    const level = row.get("at_level", read.whole(0, 999)) || undefined;
    const conditions = readers.flatMap(([key, reader]) => (row.get(key, isEmpty) ? [] : (row.get(key, reader) ?? [])));
    refuseRest(row);
    return read.given({ species, into, level, conditions: conditions.length > 0 ? conditions : undefined });
  }

  const ways = new Map<string, EvolutionRecord[]>();
  for (const [species, layers] of mappings) {
    const rows = read.layered(layers).get(
      "evolutions",
      read.list(
        read.mapping((row) => row),
        100,
      ),
    );
    if (!rows) continue;
    const records = rows.flatMap((row) => {
      const into = row.need("monster_slug", read.slug);
      // One into an unknown species has been reported with the species.
      if (!inUse.has(into)) return [];
      return unlessSkipped(context.skipped, `evolution of ${species} into ${into}`, () => [
        recordOf(species, row, into),
      ]);
    });
    ways.set(species, withItemsJoined(records));
  }
  return ways;
}
