import type * as core from "#core/tuxemon";
import type { CoreAssume } from "../../../attack-result.js";
import { unwrap } from "../../../core.js";
import { listOf } from "../../../names.js";
import type { TechniqueRecord } from "../../dataset.js";
import type { Context } from "../context.js";
import type { Monster } from "../monster-input.js";
import { matchupOf } from "./matchup.js";

/** Finds why a knockout does not come when HP ÷ damage says, by trying the attack without each thing in turn. */

export interface Attack {
  attacker: Monster;
  defender: Monster;
  move: TechniqueRecord;
  field: core.Field;
  assume: CoreAssume;
}

type Suspect = [name: string, without: Partial<Attack>];

function suspects({ dex }: Context, attack: Attack): Suspect[] {
  const { move } = attack;
  const found = move.effects.flatMap((effect): Suspect[] => {
    const [kind, slug = ""] = effect;
    const name = kind === "give" ? dex.statuses.nameOf(slug) : `${move.name}’s effect`;
    const effects = move.effects.filter((other) => other !== effect);
    return kind === "damage" ? [] : [[name, { move: { ...move, effects } }]];
  });
  for (const side of ["attacker", "defender"] as const) {
    for (const part of ["status", "item"] as const) {
      const name = attack[side][part]?.name;
      if (name) found.push([name, { [side]: { ...attack[side], [part]: undefined } }]);
    }
  }
  return found;
}

export function whySooner(
  context: Context,
  attack: Attack,
  { odds, maxHp }: core.GameAttackReport,
): string | undefined {
  const hp = attack.defender.hp ?? maxHp;
  /** The fewest uses that can knock out, less those that the damage alone would need. */
  const delayOf = (uses: number, damage: number): number =>
    Math.min(uses || 101, 101) - Math.min(Math.ceil(hp / damage), 101);
  const delay = delayOf(odds.knockout.findIndex((chance) => chance > 0) + 1, odds.hit.max);
  if (delay === 0 || attack.assume.hit === false || (delay > 0 && attack.move.accuracy <= 0)) return undefined;

  const all = suspects(context, attack);
  const tried = all.map(([name, without]) => {
    const { attacker, defender, move, field, assume } = { ...attack, ...without };
    const { core: matchup } = matchupOf(context, [attacker, [move]], [defender, []], field);
    // A pinned number of strikes is refused once the effect that repeats them is gone.
    const hits = move.effects.some(([kind]) => kind === "multiattack") ? assume.hits : undefined;
    const { uses, max } = unwrap(context.core.gameAttackSummary(matchup, { ...assume, hits }));
    return { name, explained: (delay - delayOf(uses, max)) * Math.sign(delay) };
  });
  // Where no one thing is needed, any of several would do it; those that work the other way are still left out.
  const needed = tried.filter(({ explained }) => explained > 0);
  const causes = needed.length > 0 ? needed : tried.filter(({ explained }) => explained === 0);
  const names = [...new Set(causes.map(({ name }) => name))];
  return names.length > 0 ? `${delay < 0 ? "sooner" : "later"} because of ${listOf(names, "and")}` : undefined;
}
