import type { SpeciesRecord, TechniqueRecord } from "../dataset.js";
import type { Dex } from "../dex.js";
import { refTo, typeRefs } from "./refs.js";
import type {
  GuideLearnedTechnique,
  GuideMatch,
  GuideSpeciesCore,
  GuideTechnique,
  GuideTechniqueFigures,
} from "./types.js";

/** The parts of an entry that need no core, and so serve both Tuxemon rule sets. */

export function techniqueFigures(dex: Dex, technique: TechniqueRecord): GuideTechniqueFigures {
  const { types, range, power, accuracy, potency, recharge, speed } = technique;
  return { types: typeRefs(dex, types), range, power, accuracy, potency, recharge, speed };
}

/** @param known The techniques that a new monster of `level` has, by name. */
export function learnsetOf(dex: Dex, species: SpeciesRecord, level: number, known: string[]): GuideLearnedTechnique[] {
  const rows = species.learnset.flatMap(([at, slug, method = "level_up", onlyAtStage = null]) => {
    const record = dex.moves.find(slug);
    if (!record) return [];
    const isKnown = known.includes(record.name) && method === "level_up" && at <= level;
    const technique = refTo("technique", record);
    return { technique, level: at, method, onlyAtStage, known: isKnown, ...techniqueFigures(dex, record) };
  });
  return rows.sort((a, b) => a.level - b.level);
}

export function learnersOf(dex: Dex, technique: string): GuideTechnique["learners"] {
  const rows = dex.species.all.flatMap((species) => {
    const row = species.learnset.find(([, slug]) => slug === technique);
    if (!row) return [];
    const [level, , method = "level_up", onlyAtStage = null] = row;
    return { species: refTo("species", species), types: typeRefs(dex, species.types), level, method, onlyAtStage };
  });
  return rows.sort((a, b) => a.level - b.level);
}

export function matchupsOf(
  dex: Dex,
  multiplierOf: (attacking: string) => number,
): Pick<GuideSpeciesCore, "weaknesses" | "resistances"> {
  const all = dex.types.all.map((type) => ({ type: refTo("type", type), multiplier: multiplierOf(type.slug) }));
  return {
    weaknesses: all.filter(({ multiplier }) => multiplier > 1).sort((a, b) => b.multiplier - a.multiplier),
    resistances: all.filter(({ multiplier }) => multiplier < 1).sort((a, b) => a.multiplier - b.multiplier),
  };
}

/** Where a figure stands among the roster's. */
export const standingOf = (own: number, all: readonly number[]): { rank: number; above: number } => ({
  rank: 1 + all.filter((other) => other > own).length,
  above: all.filter((other) => other < own).length,
});

/** Every species and technique, as a search finds them. */
export function dexIndex(dex: Dex): GuideMatch[] {
  const typesOf = (types: readonly string[]): string => types.map((type) => dex.types.nameOf(type)).join("/");
  return [
    ...dex.species.all.map((each) => ({ ...refTo("species", each), detail: typesOf(each.types) })),
    ...dex.moves.all.map((each) => ({ ...refTo("technique", each), detail: typesOf(each.types) })),
  ];
}
