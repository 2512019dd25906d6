import type { Catalogue, Named } from "../names.js";
import { problems } from "../problems.js";
import type { Remark } from "../remarks.js";
import * as is from "../schema.js";
import { slugOf } from "./packed-dex.js";
import { refusals } from "./problems.js";
import type { MoveEffect, PokemonMoveRecord, PokemonSpeciesRecord, PokemonStats } from "./records.js";
import type { PokemonDex } from "./types.js";
import {
  categories,
  type Dated,
  isIn,
  moveFlags,
  stagedStats,
  stats,
  statuses,
  targets,
  terrains,
  types,
  weathers,
} from "./vocabulary.js";

/** Schemas for moves and species of the user's own, which become records like the dex's. */

export function whyNotIn(generation: number, dated: Omit<Dated, "slug">): Remark | undefined {
  const { name, until } = dated;
  const since = generation < (dated.since ?? 0) ? dated.since : undefined;
  return isIn(generation, dated) ? undefined : refusals.notInGeneration({ name, generation, since, until });
}

/** Without a generation, whatever any of them has. */
export const slugIn = (generation: number | undefined, catalogue: Catalogue<Dated>): is.Schema<string> =>
  is.mapped(
    is.unless(is.entryOf(catalogue), (entry) => (generation ? whyNotIn(generation, entry) : undefined)),
    ({ slug }) => slug,
  );

export const defined = <Values extends object>(values: Values): Partial<Values> =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<Values>;

const ownName = is.unless(is.text(), (name) => (slugOf(name) ? undefined : refusals.blankName()));

export const plainMove: PokemonMoveRecord = {
  slug: "custom",
  name: "Custom move",
  type: "",
  types: [],
  category: "physical",
  power: 0,
  pp: 10,
  maxPp: 16,
  priority: 0,
  target: "foe",
  flags: ["protect", "mirrorMove"],
  hits: 1,
  criticalStage: 0,
  effects: [],
  rule: "",
};

function effectSchema(generation: number | undefined): is.Schema<MoveEffect> {
  const entries = {
    chance: is.orElse(is.share(1, 0.01), 1),
    secondary: is.optional(is.flag),
    self: is.optional(is.flag),
    status: is.optional(slugIn(generation, statuses)),
    flinch: is.optional(is.flag),
    confuse: is.optional(is.flag),
    stages: is.optional(is.table(stagedStats, is.whole(-6, 6), 0)),
  };
  return is.mapped(is.record(entries), (effect) => {
    const stages = effect.stages && Object.fromEntries(Object.entries(effect.stages).filter(([, by]) => by !== 0));
    return defined({ ...effect, stages }) as MoveEffect;
  });
}

const mostPp = 40;
export const ppSchema: is.Schema<number> = is.whole(1, mostPp);
export const isPp = (pp: unknown): pp is number => Number.isInteger(pp) && Number(pp) >= 1 && Number(pp) <= mostPp;

/** Checks a move as it is given, and takes nothing from the one that it starts from. */
export function givenMoveSchema<From>(generation: number | undefined, known: is.Schema<From>) {
  const type = slugIn(generation, types);
  const twoToFive = is.unless(is.list(is.whole(2, 5), 2, 2), (pair) =>
    pair.join() === "2,5" ? undefined : refusals.hitCount(),
  );
  const given = is.record({
    from: is.optional(known),
    name: is.optional(ownName),
    type: is.optional(type),
    types: is.optional(is.list(type, 1)),
    category: is.optional(is.oneOf(categories)),
    power: is.optional(is.whole(0, 999)),
    accuracy: is.nullish(is.unless(is.share(1, 0.01), (share) => (share > 0 ? undefined : refusals.noAccuracy()))),
    pp: is.optional(ppSchema),
    priority: is.optional(is.whole(-7, 5)),
    target: is.optional(is.oneOf(targets)),
    flags: is.optional(is.list(is.oneOf(moveFlags), moveFlags.length)),
    hits: is.optional(is.wordOrList(is.whole(1, 10), twoToFive)),
    criticalStage: is.optional(is.whole(0, 4)),
    recoil: is.optional(is.share(1, 0.001)),
    drain: is.optional(is.share(1, 0.001)),
    healing: is.optional(is.share(1, 0.001)),
    weather: is.optional(slugIn(generation, weathers)),
    terrain: is.optional(slugIn(generation, terrains)),
    effects: is.optional(is.list(effectSchema(generation), 3)),
  });
  return is.unless(given, ({ from, power, category }) =>
    from || power !== undefined || category === "status" ? undefined : refusals.noPower(),
  );
}

export function ownMoveSchema(
  { generation, maxPpOf }: PokemonDex,
  known: is.Schema<PokemonMoveRecord>,
): is.Schema<PokemonMoveRecord> {
  const given = givenMoveSchema(generation, known);
  return is.mapped(given, ({ from = plainMove, types: listed, accuracy = from.accuracy, ...rest }) => {
    const move = { ...from, ...defined(rest), accuracy: accuracy ?? undefined, isCustom: true } as PokemonMoveRecord;
    move.type = rest.type ?? (listed ? (listed[0] ?? "") : from.type);
    move.types = move.type ? [move.type] : [];
    if (move.category === "status") move.power = 0;
    if (rest.pp) move.maxPp = maxPpOf(rest.pp);
    if (rest.effects) {
      // A chance of something on a damaging move is a secondary effect, unless it says otherwise.
      const isSecondary = ({ self, chance }: MoveEffect): boolean =>
        move.category !== "status" && (!self || chance < 1);
      move.effects = rest.effects.map((effect) => ({ secondary: isSecondary(effect), ...effect }));
      move.flags = move.flags.filter((flag) => flag !== "hasSecondary");
      if (move.effects.some(({ secondary }) => secondary)) move.flags.push("hasSecondary");
    }
    return rest.name ? { ...move, slug: slugOf(rest.name) } : move;
  });
}

interface Known<Species = PokemonSpeciesRecord, Other = Named> {
  species: is.Schema<Species>;
  move: is.Schema<Other>;
  ability: is.Schema<Other>;
}

const plainSpecies = { slug: "custom", name: "Custom species", number: 0, weight: 50, abilities: [], levelUp: [] };

export function givenSpeciesSchema<Species, Other>(generation: number | undefined, known: Known<Species, Other>) {
  const given = is.record({
    from: is.optional(known.species),
    name: is.optional(ownName),
    baseStats: is.optional(is.table(stats, is.whole(1, 255), 0)),
    types: is.optional(is.list(is.nullable(slugIn(generation, types)), 2, 1)),
    weight: is.optional(is.decimal(0.1, 9999.9, 0.1)),
    abilities: is.optional(is.list(known.ability, 4)),
    canEvolve: is.optional(is.flag),
    levelUp: is.optional(is.list(is.record({ move: known.move, level: is.whole(0, 100) }), 200)),
  });
  return is.unless(given, ({ from, baseStats, types: own }) => {
    const missing = from ? undefined : stats.find((stat) => !baseStats?.[stat]);
    if (missing) return [`baseStats.${missing}`, problems.required()];
    if (!from && own?.includes(null)) return [`types.${own.indexOf(null)}`, problems.required()];
    if (own?.[0] && own[0] === own[1]) return ["types", refusals.sameTypes()];
    return from || own ? undefined : ["types", problems.required()];
  });
}

/** Null keeps the type that the species it starts from has in that place, if any. */
export const typesFrom = (given: readonly (string | null)[], base: readonly string[] = []): string[] => [
  ...new Set(given.flatMap((type, place) => type ?? base[place] ?? [])),
];

export function ownSpeciesSchema(generation: number, known: Known): is.Schema<PokemonSpeciesRecord> {
  return is.mapped(givenSpeciesSchema(generation, known), ({ from, baseStats, abilities, levelUp, ...rest }) => {
    const merged = stats.map((stat) => [stat, baseStats?.[stat] || from?.baseStats[stat]]);
    const rows = levelUp?.map(({ level, move }): [number, string] => [level, move.slug]).sort(([a], [b]) => a - b);
    return {
      ...(from ?? plainSpecies),
      ...defined({
        ...rest,
        types: rest.types && typesFrom(rest.types, from?.types),
        slug: rest.name && slugOf(rest.name),
        abilities: abilities?.map(({ name }) => name),
        levelUp: rows,
      }),
      baseStats: Object.fromEntries(merged) as PokemonStats,
      isFanMade: false,
      isCustom: true,
    } as PokemonSpeciesRecord;
  });
}
