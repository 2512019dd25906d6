import { unwrap } from "../../core.js";
import { noted } from "../../remarks.js";
import * as is from "../../schema.js";
import type { TasteRecord } from "../dataset.js";
import type { Context } from "../game/context.js";
import { type Monster, tasteFactors } from "../game/monster-input.js";
import { levelSchema } from "../input.js";
import type { TuxemonStat } from "../types.js";
import { stats } from "../vocabulary.js";
import { evolutionTable } from "../world/evolutions.js";
import { learnsetOf, matchupsOf, standingOf } from "./dex-facts.js";
import { evolutionNotes, evolutionsOf, lineOf } from "./evolution.js";
import { named, refIn, refTo, typeRefs } from "./refs.js";
import type { GuideSpeciesCore, GuideStat } from "./types.js";

/** A species' entry without trainers and places, whose data this file does not fetch. */

const optionsSchema = is.record({ level: is.orElse(levelSchema, 20) });

function statOf({ core, dex, shapeOf }: Context, monster: Monster, stat: TuxemonStat): GuideStat {
  const draws = (tastes: readonly TasteRecord[]) =>
    (tastes.length > 0 ? tastes : [undefined]).map((taste) => ({
      factors: tasteFactors(taste),
      weight: taste?.rarity ?? 1,
    }));
  const base = monster.species.shape[stat];
  const others = dex.species.all.map((species) => shapeOf(species)[stat]);
  return {
    base,
    plain: unwrap(core.gameProfile(monster.core)).stats[stat],
    ...unwrap(core.gameStatSpread(monster.core, stat, draws(dex.coldTastes.all), draws(dex.warmTastes.all))),
    ...standingOf(base, others),
  };
}

/** The share that the game's draw gives `own` among `weights`, which is that of a row of an encounter table. */
function shareOf({ core }: Context, weights: number[], own: number): number {
  const rows = weights.map((rate) => ({ rate, minLevel: 1, maxLevel: 1, experienceModifier: 0 }));
  return unwrap(core.gameTableOdds({ percent: 100, rows }, undefined)).rows[weights.indexOf(own)]?.share ?? 0;
}

export function speciesCore(context: Context, name: string, options: { level?: number } = {}): GuideSpeciesCore {
  const { core, dex, input, chart, typePair } = context;
  const species = named(dex.species, name);
  const { level } = is.parse(optionsSchema, options);
  const monster = is.parse(input.monster, { species: species.slug, level });
  const known = context.movesOf(monster).map((technique) => technique.name);
  const line = lineOf(evolutionTable(dex.data), species.slug);
  const statEntries = stats.map((stat) => [stat, statOf(context, monster, stat)]);
  return {
    ...refTo("species", species),
    number: species.number || null,
    types: typeRefs(dex, species.types),
    shape: refIn("shape", dex.shapes, species.shape),
    stage: species.stage,
    level,
    stats: Object.fromEntries(statEntries),
    rosterSize: dex.species.all.length,
    ...matchupsOf(dex, (type) => unwrap(core.gameEffectiveness(chart, typePair([type]), typePair(species.types)))),
    techniques: learnsetOf(dex, species, level, known),
    evolutions: evolutionsOf(dex, line, (weights, own) => shareOf(context, weights, own)),
    catchRate: species.catchRate,
    ...noted(...context.revisionNotes(species), ...evolutionNotes(line)),
  };
}
