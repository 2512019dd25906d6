import type { Span } from "../../battle.js";
import { formatChance, formatNumber, formatRange, formatSigned } from "../../format.js";
import { listOf, titleCase } from "../../names.js";
import type { Attack } from "../input.js";
import { isDynamaxed } from "../power-ups.js";
import type { MoveEffect, MoveFlag, PokemonMoveRecord } from "../records.js";
import { type StagedStat, stageNames } from "../vocabulary.js";
import { abilityOf } from "./title.js";
import { causeName, type Figures, type Working } from "./working.js";

const byRule: Record<string, string> = {
  triattack: "burn, paralysis or freeze",
  direclaw: "poison, paralysis or sleep",
  saltcure: "Salt Cure",
  alluringvoice: "confusion, if its stats rose this turn",
  burningjealousy: "a burn, if its stats rose this turn",
  psychicnoise: "two turns without healing",
  sparklingaria: "a cure for its burn",
  syrupbomb: "Speed −1 at the end of each of three turns",
  throatchop: "two turns without sound moves",
};

/** Whether a move's own rule says what an effect does that gives nothing itself. */
export const hasEffectByRule = (rule: string): boolean => Object.hasOwn(byRule, rule);

const byFlag: Partial<Record<MoveFlag, string>> = {
  alwaysCritical: "It is always a critical hit.",
  binds: "It binds the target, which loses HP for 4 or 5 turns.",
  charge: "It takes a turn to get ready.",
  crashes: "If it fails, its user loses half of its HP.",
  rampages: "It goes on for 2 or 3 turns, then confuses its user.",
  recharge: "Its user must then rest for a turn.",
  selfDestructs: "Its user faints.",
};

function effectText(
  move: PokemonMoveRecord,
  { chance, self, status, flinch, confuse, stages = {} }: MoveEffect,
): string {
  const changes = Object.entries(stages).map(([stat, by]) => `${stageNames[stat as StagedStat]} ${formatSigned(by)}`);
  const parts = [status?.replace("-", " "), flinch && "a flinch", confuse && "confusion", ...changes].filter(
    Boolean,
  ) as string[];
  const what = listOf(parts, "and") || byRule[move.rule];
  if (!what) return "One of its effects is blank, and does nothing.";
  return `Gives ${self ? "its user" : "the target"} ${what}${chance < 1 ? `: ${formatChance(chance)}` : ""}.`;
}

/** What a move does beside one plain hit, whoever uses it. */
export function moveEffects(move: PokemonMoveRecord): string[] {
  const sentences = [
    move.hits !== 1 &&
      `It hits ${[move.hits].flat().join(" to ")} times${move.flags.includes("accuracyPerHit") ? ", until one misses" : ""}.`,
    move.priority !== 0 && `Priority ${formatSigned(move.priority)}.`,
    ...move.effects.map((effect) => effectText(move, effect)),
    move.healing && `It heals ${formatChance(move.healing)} of its user’s HP.`,
    move.weather && `It brings ${move.weather}.`,
    move.terrain && `It sets ${titleCase(move.terrain)} Terrain.`,
    ...move.flags.map((flag) => move.flagWords?.[flag] ?? byFlag[flag]),
  ];
  return sentences.filter(Boolean) as string[];
}

function comparison({ min, max }: Figures, main: Span): string {
  const difference = ((min + max) / (main.min + main.max) - 1) * 100;
  const gap =
    Math.abs(difference) < 0.05
      ? "about the same"
      : `${formatNumber(Math.abs(difference), 1)}% ${difference > 0 ? "more" : "less"}`;
  return `The main series gives ${formatRange(main.min, main.max)}; OpenMon gives ${gap}.`;
}

export function effectsOf(attack: Attack, working: Working, figures: Figures, mainSeries?: Span): string[] {
  const { stoppedBy, recoil, drain } = working;
  if (stoppedBy === "move") return [`${attack.move.name} does nothing here.`];
  if (stoppedBy !== "none") return [`${causeName(stoppedBy, attack)} keeps the target from harm.`];
  const { defender } = attack;
  const doubling = isDynamaxed(defender) && figures.maxHp > 1 ? 2 : 1;
  const lost = (defender.hp ? defender.hp * doubling : figures.maxHp) - figures.hp;
  const sentences = [
    mainSeries?.max && comparison(figures, mainSeries),
    lost > 0 && `Hazards take ${lost} HP first.`,
    working.isShielded &&
      `${abilityOf(attack.defender)} takes the first hit; the odds count that, and the range does not.`,
    working.mayEndure && figures.max >= figures.hp && "The target can hold on with 1 HP; the odds count that.",
    recoil.max > 0 && `Recoil costs its user ${formatRange(recoil.min, recoil.max)} HP.`,
    drain.max > 0 && `It drains ${formatRange(drain.min, drain.max)} HP.`,
    drain.max < 0 && `Liquid Ooze costs its user ${formatRange(-drain.min, -drain.max)} HP.`,
    ...moveEffects(attack.move),
  ];
  return sentences.filter(Boolean) as string[];
}
