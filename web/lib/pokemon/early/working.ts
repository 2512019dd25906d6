import type { Factor } from "#core/pokemon-light";
import type { Step } from "../../battle.js";
import { formatNumber } from "../../format.js";
import type { Edition } from "../encoder.js";
import { type Attack, defaultLevel } from "../input.js";
import { stageNames } from "../vocabulary.js";
import { causeName, type Figures, statStep, type Working } from "../words/working.js";

/** The core gives no cause for the quartering that fits a stat into a byte, nor for what overflows even then. */
export const isOverflow = ({ cause, value }: Factor): boolean => cause === "none" && value !== 0.25;

function nameOf(factor: Factor, attack: Attack): string {
  if (factor.cause !== "none") return causeName(factor.cause, attack);
  return isOverflow(factor) ? "Overflow (game bug)" : "Fitted into a byte";
}

/** In generation 4 these come before the roll, and every other final factor after it. */
const precedesRoll = ({ name }: Step): boolean => ["Sniper", "Life Orb", "Metronome"].includes(name);

const times = (steps: Step[]): string =>
  steps.map(({ value }) => (value === 1 ? "" : ` × ${formatNumber(value, 4)}`)).join("");

function baseText(generation: number, { attacker, move }: Attack, working: Working): string {
  const { power, attack, defence, base, isCritical } = working;
  const own = attacker.level ?? defaultLevel;
  const byType = generation === 2 && move.rule === "present";
  const level = byType ? "the number of the target’s type" : generation === 1 && isCritical ? 2 * own : own;
  const [first, second] = generation === 4 ? [50, defence] : [defence, 50];
  return `⌊⌊⌊2 × ${level} ÷ 5 + 2⌋ × ${power} × ${attack} ÷ ${first}⌋ ÷ ${second}⌋ = ${base}`;
}

/** For a hit that goes by the formula. */
export function workingText(
  [generation]: Edition,
  attack: Attack,
  working: Working,
  { effectiveness, rolls }: Figures,
): { steps: Step[]; formula: string } {
  const factorsOn = (part: Factor["part"], detail: string): Step[] =>
    working.factors
      .filter((each) => each.part === part)
      .map((each) => ({ name: nameOf(each, attack), value: each.value, detail }));
  const hasBytes = generation <= 2;
  const burn = working.isBurned ? [{ name: "Burn", value: 0.5, ...(hasBytes && { detail: "on Attack" }) }] : [];
  const critical = working.isCritical
    ? [{ name: "Critical hit", value: working.criticalFactor, ...(generation === 1 && { detail: "on the level" }) }]
    : [];
  const final = factorsOn("final", "on the damage");
  const byType = [
    { name: "STAB", value: working.stab },
    { name: "Type", value: effectiveness },
  ];
  const beforeTwo = [...(generation === 2 ? critical : hasBytes ? [] : burn), ...factorsOn("base", "on the damage")];
  const beforeRoll = [
    ...(hasBytes ? [] : critical),
    ...(generation === 4 ? final.filter(precedesRoll) : [...final, ...byType]),
  ];
  const afterRoll = generation === 4 ? [...byType, ...final.filter((step) => !precedesRoll(step))] : [];
  const isSteady = generation === 2 && attack.move.rule === "flail";
  const roll = isSteady ? "" : hasBytes ? " × 217–255 ÷ 255" : " × 85–100%";
  const order = `${times(beforeTwo)} + 2${hasBytes ? ", at most 999" : ""}${times(beforeRoll) || roll ? "," : ""}`;
  return {
    formula:
      `${baseText(generation, attack, working)}; then${order}${times(beforeRoll)}${roll}${times(afterRoll)},` +
      ` rounded down at each step: ${rolls.join(", ")}`,
    steps: [
      ...factorsOn("power", "on the power"),
      {
        name: "Power",
        value: working.power,
        ...(working.power !== working.listedPower && { detail: `from ${working.listedPower}` }),
      },
      ...(hasBytes ? burn : []),
      ...factorsOn("attack", `on ${stageNames[working.attackStat]}`),
      statStep("attack", working),
      ...factorsOn("defence", `on ${stageNames[working.defenceStat]}`),
      statStep("defence", working),
      ...(generation === 1 ? critical : []),
      { name: "Base damage", value: working.base, detail: "before 2 is added" },
      ...beforeTwo,
      ...beforeRoll,
      ...afterRoll,
      { name: "Critical chance", value: working.criticalChance },
    ],
  };
}
