import type { Attack } from "../input.js";
import type { Circumstance } from "./circumstances.js";
import { abilityOf } from "./title.js";
import type { Quote } from "./trial.js";

/** The end of the line to paste: "200-236 (65.7 - 77.6%) -- guaranteed 2HKO after Leftovers recovery". */

export function damageWords({ landed: { min, max }, maxHp }: Quote): string {
  const percent = (damage: number): number => Math.floor((damage * 1000) / maxHp) / 10;
  return `${min}-${max} (${percent(min)} - ${percent(max)}%)`;
}

/** To a tenth, and never 0% or 100% unless it is so. A half rounds up however it was summed. */
const percentOf = (chance: number): string =>
  `${chance > 0 && chance < 1 ? Math.min(999, Math.max(1, Math.round(chance * 1000 + 1e-9))) / 10 : chance * 100}%`;

const knockoutIn = (uses: number): string => `${uses === 1 ? "O" : uses}HKO`;

/** The quoted odds, which end on the first use that can knock out, and the true ones if they read differently. */
export function oddsWords(quoted: readonly number[], real: readonly number[]): { usual: string; truly?: string } {
  const uses = quoted.length;
  const at = (use: number): number => real[Math.min(use, real.length) - 1] ?? 0;
  const chance = quoted[uses - 1] ?? 0;
  const usual =
    chance === 0
      ? `not a KO in ${uses} uses`
      : `${chance === 1 ? "guaranteed" : `${percentOf(chance)} chance to`} ${knockoutIn(uses)}`;
  const mayBeSooner = uses > 1 && at(uses - 1) >= 0.0005;
  if (!mayBeSooner && percentOf(at(uses)) === percentOf(chance)) return { usual };
  const points = (mayBeSooner ? [uses - 1, uses] : [uses]).map((use) => `${percentOf(at(use))} ${knockoutIn(use)}`);
  return { usual, truly: `true odds: ${points.join(", ")}` };
}

const statusDamage: Record<string, string> = { burn: "burn", poison: "poison", "bad-poison": "toxic" };

/** What players name after the odds, since it acts between hits. Nothing for the target's other circumstances. */
export function afterWords({ defender, move }: Attack, { key, words }: Circumstance): string | undefined {
  if (key === "stealthRock" || key === "spikes") return words.replace("after ", "");
  if (key === "item") {
    const heals = words === "Leftovers" && move.rule !== "knockoff" && move.rule !== "poltergeist";
    return heals ? "Leftovers recovery" : undefined;
  }
  if (/^(Magic Guard|Poison Heal)$/.test(abilityOf(defender))) return undefined;
  if (key === "leechSeed") return "Leech Seed damage";
  if (key === "saltCure") return "Salt Cure";
  const status = key === "status" && statusDamage[defender.status as string];
  return status ? `${status} damage` : undefined;
}
