import type * as core from "#core/tuxemon";
import type { ItemRecord, StatusRecord, TechniqueRecord } from "../../dataset.js";
import { noStats } from "../../input.js";
import type { TuxemonRange, TuxemonStat } from "../../types.js";
import { ranges } from "../../vocabulary.js";
import { any, type Ids, noEffect, none, readEffect, statChangesOf, whoOf } from "./effects.js";

/** Translates techniques, statuses and held items for the core. `skip` hears of each part that is not modelled. */
type Skip = (part: string) => void;

export function readTechnique(record: TechniqueRecord, ids: Ids, skip: Skip): core.Technique {
  const { range, power, healingPower, accuracy, potency, recharge, speed, target, conditions = [] } = record;
  const targets = whoOf(target.join());
  const statChanges = statChangesOf(record.statChanges);
  if (statChanges.some(({ operation, stat }) => operation !== "step" || stat === "hp")) skip("flat stat change");

  const statusesIn = (operator: string): number[] =>
    conditions.flatMap(([each, name, slug = ""]) =>
      each === operator && name === "status" ? (ids.status(slug) ?? []) : [],
    );
  for (const [, name] of conditions) if (name !== "status") skip(`condition ${name}`);
  const [first = "", second = ""] = record.types;
  return {
    ...{ range, power, healingPower, accuracy, potency, recharge, speed, targets, statChanges },
    types: [ids.element(first) ?? none, ids.element(second) ?? none],
    isMeta: record.sort === "meta",
    isSpread: target.includes("enemy_team") || target.includes("enemy_trainer"),
    effects: record.effects.map((effect) => {
      const read = readEffect(effect, targets, ids);
      if (!read) skip(`effect ${effect[0]}`);
      return read ?? noEffect;
    }),
    barredBy: statusesIn("not"),
    needsStatus: statusesIn("is")[0] ?? none,
  };
}

type Reader = (parameters: string[]) => Partial<core.Status>;
type Behaviour = core.Status["behaviour"];

const dividing =
  (behaviour: Behaviour): Reader =>
  ([divisor]) => ({ behaviour, divisor: Number(divisor) });
const byChance =
  (behaviour: Behaviour): Reader =>
  ([chance, divisor = "1"]) => ({ behaviour, chance: Number(chance), divisor: Number(divisor) });
const passing: Reader = () => ({ behaviour: "passes" });
const hampering: Reader = ([divisor, names = ""]) => ({
  behaviour: "hampers",
  divisor: Number(divisor),
  ranges: names.split(":").map((name) => ranges.indexOf(name as TuxemonRange)),
});

const statusReaders: Record<string, Reader> = {
  // Its stat changes are read from the record itself.
  statchange: () => ({}),
  poisoned: dividing("poisoned"),
  burnt: dividing("poisoned"),
  recover: dividing("recover"),
  lifeleech: dividing("lifeleech"),
  lifegift: dividing("lifegift"),
  wasting: dividing("wasting"),
  spiky: dividing("hurts_on_switch"),
  harpooned: dividing("hurts_on_switch"),
  stuck: hampering,
  grabbed: hampering,
  noddingoff: byChance("noddingoff"),
  confused: byChance("confused"),
  flinching: byChance("flinching"),
  charmed: byChance("charmed"),
  wild: byChance("wild"),
  diehard: () => ({ behaviour: "diehard" }),
  charging: passing,
  chargedup: passing,
  exhausted: passing,
  festering: () => ({ behaviour: "festering" }),
  lockdown: () => ({ behaviour: "lockdown" }),
};

/** These take the status slot and do nothing else, through a bug of the game's. */
export const brokenStatusEffects: readonly string[] = [
  "prickly",
  "feedback",
  "elemental_shield",
  "retaliate",
  "revenge",
];

/** These end when any monster enters the field. */
const bondEffects: readonly string[] = ["grabbed", "lifeleech", "lifegift"];

function readBehaviour(record: StatusRecord, skip: Skip): Partial<core.Status> {
  const readings = record.effects.map(([name, ...parameters]) => {
    if (brokenStatusEffects.includes(name)) return {};
    const reading = Object.hasOwn(statusReaders, name) ? statusReaders[name]?.(parameters) : undefined;
    const { divisor = 1, chance = 0 } = reading ?? {};
    if (reading && Number.isInteger(divisor) && divisor >= 1 && divisor <= 1000 && chance >= 0 && chance <= 1)
      return reading;
    skip(`effect ${name}`);
    return {};
  });
  return Object.assign({}, ...readings);
}

export function readStatus(record: StatusRecord, id: number, ids: Ids, skip: Skip): core.Status {
  const { behaviour = "nothing", divisor = 1, chance = 0, ranges: hampered = [] } = readBehaviour(record, skip);
  return {
    ...{ id, behaviour, divisor, chance, ranges: hampered, duration: Math.min(record.duration, 100) },
    isBond: record.effects.some(([name]) => bondEffects.includes(name)),
    category: record.category ?? "neutral",
    onPositive: record.onPositive ?? "blocks",
    onNegative: record.onNegative ?? "blocks",
    next: (behaviour === "passes" ? ids.status(record.onTechniqueUse ?? "") : undefined) ?? none,
    statChanges: statChangesOf(record.statChanges),
    typeMultipliers: Object.entries(record.typeMultipliers ?? {}).flatMap(([type, multiplier]) => {
      const element = ids.element(type);
      return element === undefined ? [] : { element, multiplier };
    }),
  };
}

/** @param canEvolve Whether its holder meets the condition `has_evolution`. */
export function readItem(record: ItemRecord, canEvolve: boolean, ids: Ids, skip: Skip): core.HeldItem {
  const neutral = { element: none, multiplier: 1 };
  const buffs = { ...noStats };
  const item: core.HeldItem = {
    immunity: none,
    openingStatuses: [],
    buffs,
    dealt: neutral,
    taken: neutral,
    pinch: 0,
    pinchChanges: [],
  };
  const condition = (wanted: string): readonly string[] | undefined =>
    record.conditions?.find(([, name]) => name === wanted);
  if (condition("has_evolution") && !canEvolve) return item;

  for (const [name, first = "", second] of record.effects) {
    const byType = (): core.TypeMultiplier => ({ element: ids.element(first) ?? none, multiplier: Number(second) });
    if (name === "immunity_to_status") item.immunity = first === "all" ? any : (ids.status(first) ?? none);
    else if (name === "die") item.openingStatuses = first.split(":").flatMap((slug) => ids.status(slug) ?? []);
    else if (name === "buff") buffs[first as TuxemonStat] = Number(second);
    else if (name === "element_modifiers") item.dealt = byType();
    else if (name === "element_resistances") item.taken = byType();
    else if (name === "statchange") item.pinchChanges = statChangesOf(record.statChanges);
    else if (name === "hold_uses_per_battle") item.pinch = Number(condition("current_hp")?.[3] ?? 1);
    else skip(`effect ${name}`);
  }
  return item;
}
