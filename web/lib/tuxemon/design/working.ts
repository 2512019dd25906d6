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

export const asPrintedNote =
  "As printed, the formula ends almost any fight in one hit; the design aims at about three turns.";

export function attackNotes({ move }: Attack, divisor: number): string[] {
  const hasOtherEffects = move.record?.effects.some(([name]) => name !== "damage");
  return [
    divisor === 1 && asPrintedNote,
    hasOtherEffects && `The design covers damage only, so ${move.name}’s other effects are left out.`,
    move.core.accuracy < 1 && "In the design every technique hits; the accuracy here is your own.",
  ].filter((note) => typeof note === "string");
}

export const mappedFiguresNote =
  "The design lists no real species or techniques; their figures are mapped from the game’s.";
