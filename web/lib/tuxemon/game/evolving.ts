import type * as wasm from "#core/tuxemon";
import type { SpeciesRecord } from "../dataset.js";
import type { Dex } from "../dex.js";
import { noStats } from "../input.js";
import type { TuxemonStats } from "../types.js";
import { stats } from "../vocabulary.js";
import type { Context } from "./context.js";
import type { Monster } from "./monster-input.js";

/** Training that goes on through evolutions. */

export interface EvolutionStep {
  species: SpeciesRecord;
  level: number;
}

/** The way to each species that this one can become by levelling up. A mod's lines may loop, so each is met once. */
export function evolutionsByLevel(dex: Dex, first: SpeciesRecord | undefined): EvolutionStep[][] {
  const ways = new Map<SpeciesRecord | undefined, EvolutionStep[]>([[first, []]]);
  for (const [from, way] of ways) {
    for (const { species: slug, level } of from?.evolvesInto ?? []) {
      const species = dex.species.find(slug);
      if (species && level && !ways.has(species)) ways.set(species, [...way, { species, level }]);
    }
  }
  return [...ways.values()].slice(1);
}

const added = (one: TuxemonStats, other: TuxemonStats): TuxemonStats =>
  Object.fromEntries(stats.map((stat) => [stat, one[stat] + other[stat]])) as TuxemonStats;

const joined = (first: wasm.GameProgress, then: wasm.GameProgress): wasm.GameProgress => ({
  ...then,
  battles: first.battles + then.battles,
  experienceGained: first.experienceGained + then.experienceGained,
  points: {
    training: then.points.training,
    gained: added(first.points.gained, then.points.gained),
    lostToCaps: added(first.points.lostToCaps, then.points.lostToCaps),
  },
});

/** The game makes a new monster and copies the old one's figures to it, but not how it was got. */
function evolve({ input }: Context, monster: Monster, species: SpeciesRecord, now: wasm.GameProgress): Monster {
  const { level, totalExperience, bond, points } = now;
  const kept = { level, totalExperience, bond, training: points.training, stats: noStats, hp: undefined };
  return input.assemble(input.realSpecies(species), { ...monster, ...kept, acquisition: "unknown" }, level);
}

/** A monster evolves after the battle in which it gains a level at or past the step's. */
export function trainThrough(
  context: Context,
  monster: Monster,
  steps: readonly EvolutionStep[],
  goal: number,
  train: (monster: Monster, until: number) => wasm.GameProgress,
): { progress: wasm.GameProgress; evolved?: SpeciesRecord } {
  const [step, ...later] = steps;
  const due = Math.max(step?.level ?? Number.POSITIVE_INFINITY, monster.level + 1);
  const first = train(monster, Math.min(goal, due));
  if (!step || first.level < due) return { progress: first };

  const grown = evolve(context, monster, step.species, first);
  const hp = Math.min(first.hp, train(grown, grown.level).stats.hp);
  const rest = trainThrough(context, { ...grown, hp, core: { ...grown.core, hp } }, later, goal, train);
  return { progress: joined(first, rest.progress), evolved: rest.evolved ?? step.species };
}
