import type { Fact } from "../../../format.js";
import type { Duelist } from "../../../party.js";
import type { TechniqueRecord } from "../../dataset.js";
import { movesFact } from "../../facts.js";
import type { TuxemonStats } from "../../types.js";
import { stats } from "../../vocabulary.js";
import type { Context } from "../context.js";
import { monsterFacts, titleOf } from "../facts.js";
import type { Monster } from "../monster-input.js";

export interface Side extends Duelist {
  monster: Monster;
  moves: TechniqueRecord[];
}

export const everyStat = (value: number): TuxemonStats =>
  Object.fromEntries(stats.map((stat) => [stat, value])) as TuxemonStats;

export const sideOf = (context: Context, monster: Monster): Side => ({
  title: titleOf(monster),
  level: monster.level,
  moves: context.movesOf(monster),
  monster,
});

export const sideFacts = ({ monster, moves }: Side): Fact[] => [
  ...monsterFacts(monster, stats, moves),
  monster.moves && movesFact(moves),
];
