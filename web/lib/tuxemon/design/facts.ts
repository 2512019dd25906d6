import { type Fact, formatChance, formatNumber, formatSigned } from "../../format.js";
import type { Dataset } from "../dataset.js";
import { byStat, commonFacts, modFact, typesFact } from "../facts.js";
import type { TuxemonStat } from "../types.js";
import type { Monster, Move } from "./input.js";
import type { DesignOptions } from "./types.js";

/** All that a line of text must name under the design rules. */

export const titleOf = ({ species, core }: Monster): string => `Lv ${core.level} ${species.name}`;

export function monsterFacts({ species, individual, core }: Monster, shown: readonly TuxemonStat[]): Fact[] {
  const { stars, lifeStage, subElement } = core.species;
  return [
    ...(species.record ? [] : [typesFact(species.types), byStat("stars", stars, shown), `${lifeStage} stage`]),
    byStat("sub-element", subElement, shown, formatSigned),
    byStat("Experience", core.experience, shown),
    ...commonFacts(individual, shown),
  ];
}

/** A real technique's name says it all. */
export function moveFacts({ record, types, core: { range, power, accuracy, criticalChance } }: Move): Fact[] {
  if (record) return [];
  return [
    typesFact(types),
    range,
    `Base Power ${formatNumber(power * 100)}%`,
    accuracy < 1 && `accuracy ${formatChance(accuracy)}`,
    criticalChance !== undefined && `critical chance ${formatChance(criticalChance)}`,
  ];
}

export const settingFacts = (
  data: Dataset,
  { damageDivisor, tasteScope }: DesignOptions,
  multipliers: readonly number[],
): Fact[] => [
  `design rules${damageDivisor === 1 ? "" : ` ÷ ${damageDivisor}`}`,
  tasteScope === "base-term" && "tastes on the base term",
  modFact(data),
  ...multipliers.map((factor) => `× ${factor}`),
];
