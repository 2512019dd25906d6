import type { Working as CoreWorking, Factor } from "#core/pokemon-light";
import type { Step } from "../../battle.js";
import { formatNumber, formatSigned } from "../../format.js";
import { titleCase } from "../../names.js";
import type { Edition } from "../encoder.js";
import { type Attack, defaultLevel } from "../input.js";
import { stageNames } from "../vocabulary.js";
import { abilityOf } from "./title.js";

export type Working = CoreWorking;

/** What the words need of the core's answer. */
export interface Figures {
  min: number;
  max: number;
  hp: number;
  maxHp: number;
  effectiveness: number;
  rolls: readonly number[];
}

export function causeName(cause: Factor["cause"], { attacker, defender, move, field }: Attack): string {
  const names: Partial<Record<Factor["cause"], string>> = {
    move: move.name,
    type: "Its type",
    userAbility: abilityOf(attacker),
    targetAbility: abilityOf(defender),
    userItem: attacker.item?.name,
    targetItem: defender.item?.name,
    weather: field?.weather && titleCase(field.weather),
    terrain: field?.terrain && `${titleCase(field.terrain)} Terrain`,
    spread: "More than one target",
    helpingHand: "Helping Hand",
    ruin: "An ability of Ruin",
    ally: "An ally’s ability",
  };
  return names[cause] ?? titleCase(cause);
}

const n = (value: number): string => formatNumber(value, 4);

export function statStep(role: "attack" | "defence", working: Working): Step {
  const stage = working[`${role}Stage`];
  return {
    name: stageNames[working[`${role}Stat`]],
    value: working[role],
    ...(stage !== 0 && { detail: `at ${formatSigned(stage)}` }),
  };
}

function mainSeriesText(
  attack: Attack,
  working: Working,
  { effectiveness, rolls }: Figures,
): { steps: Step[]; formula: string } {
  const factorsOn = (part: Factor["part"], detail: string): Step[] =>
    working.factors
      .filter((each) => each.part === part)
      .map(({ cause, value }) => ({ name: causeName(cause, attack), value, detail }));
  const beforeRoll = [
    ...factorsOn("base", "on the damage"),
    ...(working.isCritical ? [{ name: "Critical hit", value: working.criticalFactor }] : []),
  ];
  const afterRoll = [
    { name: "STAB", value: working.stab },
    { name: "Type", value: effectiveness },
    ...(working.isBurned ? [{ name: "Burn", value: 0.5 }] : []),
    ...factorsOn("final", "on the damage"),
  ];
  const level = attack.attacker.level ?? defaultLevel;
  const times = (steps: Step[]): string => steps.map(({ value }) => (value === 1 ? "" : ` × ${n(value)}`)).join("");
  const base = `⌊⌊⌊2 × ${level} ÷ 5 + 2⌋ × ${working.power} × ${working.attack} ÷ ${working.defence}⌋ ÷ 50⌋ + 2 = ${working.base}`;
  return {
    formula: `${base}; then${times(beforeRoll)} × 85–100%${times(afterRoll)}, rounded at each step: ${rolls.join(", ")}`,
    steps: [
      ...factorsOn("power", "on the power"),
      {
        name: "Power",
        value: working.power,
        ...(working.power !== working.listedPower && { detail: `from ${working.listedPower}` }),
      },
      ...factorsOn("attack", `on ${stageNames[working.attackStat]}`),
      statStep("attack", working),
      ...factorsOn("defence", `on ${stageNames[working.defenceStat]}`),
      statStep("defence", working),
      { name: "Base damage", value: working.base },
      ...beforeRoll,
      ...afterRoll,
      { name: "Critical chance", value: working.criticalChance },
    ],
  };
}

function openmonText(attack: Attack, working: Working, { effectiveness }: Figures): { steps: Step[]; formula: string } {
  const slotOf = ({ part, cause }: Factor): string =>
    cause === "spread" || cause === "terrain" || (cause === "weather" && part === "base") ? cause : "additional";
  const slot = (name: string, wanted: string): Step[] => {
    const found = working.factors.filter((each) => slotOf(each) === wanted);
    return found.map(({ cause, value }) => ({ name, value, detail: causeName(cause, attack) }));
  };
  const orOne = (name: string, steps: Step[]): Step[] => (steps.length > 0 ? steps : [{ name, value: 1 }]);
  const own = (attack.field?.multipliers ?? []).map((value) => ({ name: "Additional", value, detail: "your own" }));
  const beforeRoll = [
    ...orOne("Targets", slot("Targets", "spread")),
    ...orOne("Weather", slot("Weather", "weather")),
    ...orOne("Terrain", slot("Terrain", "terrain")),
    { name: "Critical", value: working.isCritical ? working.criticalFactor : 1 },
  ];
  const afterRoll = [
    { name: "STAB", value: working.stab },
    { name: "Type", value: effectiveness },
    { name: "Status", value: working.isBurned ? 0.5 : 1 },
    ...orOne("Additional", [...slot("Additional", "additional"), ...own]),
  ];
  const times = (steps: Step[]): string => steps.map(({ value }) => n(value)).join(" × ");
  const level = attack.attacker.level ?? defaultLevel;
  const base = `(2 × ${level} ÷ 5 + 2) × ${working.power} × ${n(working.attack)} ÷ ${n(working.defence)} ÷ 50 + 2 = ${n(working.base)}`;
  return {
    formula: `${base}; then × ${times(beforeRoll)} × 0.85–1 × ${times(afterRoll)}, rounded once`,
    steps: [
      { name: "Power", value: working.power },
      statStep("attack", working),
      statStep("defence", working),
      { name: "Base", value: working.base },
      ...beforeRoll,
      { name: "Random", value: 0.85, detail: "at least; up to 1" },
      ...afterRoll,
    ],
  };
}

export function workingText(
  edition: Edition,
  attack: Attack,
  working: Working,
  figures: Figures,
  ofEra?: (edition: Edition, attack: Attack, working: Working, figures: Figures) => { steps: Step[]; formula: string },
): { steps: Step[]; formula: string } {
  if (working.stoppedBy !== "none" || working.category === "status")
    return { formula: "It deals no damage.", steps: [] };
  if (working.isFixed) {
    const value = figures.rolls[0] ?? 0;
    return {
      formula: `${attack.move.name} ignores the formula, and deals ${value}.`,
      steps: [{ name: "Fixed damage", value }],
    };
  }
  if (ofEra) return ofEra(edition, attack, working, figures);
  return (edition[1] === "openmon" ? openmonText : mainSeriesText)(attack, working, figures);
}
