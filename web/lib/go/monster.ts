import { unwrap } from "../core.js";
import { noted } from "../remarks.js";
import { type Context, type Monster, statsOf } from "./input.js";
import { cpNote } from "./league-notes.js";
import { monsterNotes, speciesNotes } from "./notes.js";
import type { GoEvolution, GoProfile, GoSpeciesRecord, GoStats } from "./types.js";
import { levels } from "./vocabulary.js";

export function profileOf(context: Context, monster: Monster): GoProfile {
  const { core } = context;
  const { species, level, ivs } = monster;
  const stats = statsOf(core, monster);
  return {
    name: species.name,
    types: [...species.types],
    level,
    baseStats: { ...species.baseStats },
    ivs,
    multiplier: unwrap(core.cpMultiplier(level)),
    stats,
    hp: monster.hp ?? stats.hp,
    stars: core.appraisal(ivs),
    ...noted(cpNote(context, monster, stats.cp), ...monsterNotes(monster)),
  };
}

export function growthOf({ core }: Context, monster: Monster): (GoStats & { level: number })[] {
  return Array.from({ length: 2 * Math.max(levels.buddy, monster.level) - 1 }, (_, halves) => {
    const level = 1 + halves / 2;
    return { level, ...statsOf(core, { ...monster, level }) };
  });
}

export function evolutionsOf(context: Context, monster: Monster): GoEvolution[] {
  const { evolutions, megas } = monster.species;
  return [...evolutions, ...megas].flatMap((slug) => {
    const species = context.dex.species.find(slug) as GoSpeciesRecord;
    const evolved = { ...monster, species };
    const own = {
      species: slug,
      name: species.name,
      types: [...species.types],
      isMega: megas.includes(slug),
      ...statsOf(context.core, evolved),
      ...noted(...speciesNotes(species)),
    };
    return [own, ...evolutionsOf(context, evolved)];
  });
}
