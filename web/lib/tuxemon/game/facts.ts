import type { Field } from "#core/tuxemon";
import { type Fact, formatChance, formatSigned } from "../../format.js";
import type { Dataset, TechniqueRecord } from "../dataset.js";
import { byStat, commonFacts, modFact, typesFact } from "../facts.js";
import type { TuxemonStat } from "../types.js";
import { usualField } from "./battle/matchup.js";
import type { Monster } from "./monster-input.js";

/** All that a line of text must name under the game's rules. */

export const titleOf = ({ species, level }: Monster): string => `Lv ${level} ${species.name}`;

export function monsterFacts(
  monster: Monster,
  shown: readonly TuxemonStat[],
  moves: readonly TechniqueRecord[],
): Fact[] {
  const { species, currentTypes, item } = monster;
  return [
    ...(species.record ? [] : [typesFact(species.types), byStat("shape", species.shape, shown)]),
    currentTypes.length > 0 && `now ${typesFact(currentTypes)}`,
    byStat("IVs", monster.ivs, shown),
    byStat("training", monster.training, shown),
    byStat("boosts", monster.custom, shown, formatSigned),
    ...monster.moveBoosts.map(({ move }) => moves.includes(move) && `boosted ${move.name}`),
    item && `holding ${item.name}`,
    ...commonFacts(monster, shown),
    monster.status?.name,
  ];
}

/** A real technique's name says it all. */
export const moveFacts = ({ slug, types, range, power, accuracy }: TechniqueRecord): Fact[] =>
  slug ? [] : [typesFact(types), range, `power ${power}`, accuracy < 1 && `accuracy ${formatChance(accuracy)}`];

export const settingFacts = (data: Dataset, { foes, hour, indoors }: Field): Fact[] => [
  modFact(data),
  foes > 1 && `${foes} foes`,
  hour !== usualField.hour && `at ${hour}:00`,
  indoors && "indoors",
];
