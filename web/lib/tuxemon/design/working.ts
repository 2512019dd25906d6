import type { DesignWorking } from "#core/tuxemon-design";
import type { Step } from "../../battle.js";
import { formatChance, formatNumber, formatSigned } from "../../format.js";
import type { TuxemonStat } from "../types.js";
import { statNames } from "../vocabulary.js";
import type { Attack, Monster } from "./input.js";

/** Puts the factors of the design's damage formula into words. */

function statDetail(monster: Monster, stat: TuxemonStat | undefined): string {
  if (!stat) return "this range uses no stat";
  const steps = monster.core.steps[stat];
  return `${monster.species.name}’s ${statNames[stat]}${steps ? ` at ${formatSigned(steps)}` : ""}`;
}

export function explain(working: DesignWorking, attack: Attack, divisor: number): { steps: Step[]; formula: string } {
  const { record } = attack.move;
  const factors: Step[] = [
    { name: "Level", value: working.level },
    { name: "Attack", value: working.attack, detail: statDetail(attack.attacker, working.attackStat) },
    { name: "Base Power", value: working.power, detail: record && `the game’s ${record.power} ÷ 6` },
    { name: "Level + 100", value: working.levelPlus100 },
    { name: "Type", value: working.type },
    ...attack.field.multipliers.map((value) => ({ name: "Your multiplier", value })),
  ];
  const divisors: Step[] = [
    { name: "Defence", value: working.defence, detail: statDetail(attack.defender, working.defenceStat) },
    { name: "Damage divisor", value: divisor, detail: divisor === 1 ? "as printed" : undefined },
  ];
  const joined = (steps: Step[], sign: string): string => steps.map(({ value }) => formatNumber(value, 4)).join(sign);
  return {
    formula: `${joined(factors, " × ")} ÷ ${joined(divisors, " ÷ ")} = ${formatNumber(working.beforeRoll)}`,
    steps: [
      ...factors,
      ...divisors,
      { name: "Before the roll", value: working.beforeRoll },
      { name: "Lowest roll", value: working.roll.min },
      { name: "Highest roll", value: working.roll.max, detail: "then to the nearest whole number" },
      { name: "Critical hit", value: working.criticalFactor, detail: `chance ${formatChance(working.criticalChance)}` },
    ],
  };
}
