import type * as core from "#core/tuxemon";
import type { Effect, StatChanges } from "../../dataset.js";
import type { TuxemonRange, TuxemonStat } from "../../types.js";
import { ranges } from "../../vocabulary.js";

/** Translates a technique's effects from the game's words into the core's. */

export const none = -1;
export const any = -2;

/** Gives each name its number in the core, and notes that the battle needs it. Undefined if the data lacks it. */
export interface Ids {
  status(slug: string): number | undefined;
  spare(slug: string): number | undefined;
  element(slug: string): number | undefined;
}

export const whoOf = (names = ""): core.Who => ({ user: names.includes("own_"), foe: names.includes("enemy_") });

export const statChangesOf = (changes: StatChanges = {}): core.StatChange[] =>
  Object.entries(changes).map(([stat, { step, operation = "+", value = 0 }]) => ({
    stat: stat as TuxemonStat,
    operation: step === undefined ? operation : "step",
    value: step ?? value,
  }));

type Kind = core.Effect["kind"];
type Reading = Partial<core.Effect>;
type Reader = (parameters: string[], ids: Ids) => Reading;

const plain = (kind: Kind) => (): Reading => ({ kind });
const withAmount =
  (kind: Kind) =>
  ([amount]: string[]): Reading => ({ kind, amount: Number(amount) });
const aimed =
  (kind: Kind) =>
  ([who, amount = "0"]: string[]): Reading => ({ kind, amount: Number(amount), ...(who && { who: whoOf(who) }) });

function cooldownFilter(key: string, value: string, ids: Ids): Reading {
  if (key === "types") return { kind: "cooldown_of_type", subject: ids.element(value) };
  if (key === "sort") return { kind: "cooldown_unless_meta", subject: Number(value === "meta") };
  if (key === "range") return { kind: "cooldown_unless_range", subject: ranges.indexOf(value as TuxemonRange) };
  // No technique has any other key, so none matches it and all are picked.
  return { kind: "cooldown_all" };
}

const readers: Record<string, Reader> = {
  damage: plain("damage"),
  splash: withAmount("splash"),
  multiattack: withAmount("multiattack"),
  sacrifice: withAmount("sacrifice"),
  foresight: withAmount("foresight"),
  statchange: aimed("statchange"),
  healing: aimed("healing"),
  prop_damage: aimed("prop_damage"),
  prop_healing: aimed("prop_healing"),
  reverse: aimed("reverse"),
  move_type: aimed("move_type"),
  life_swap: plain("life_swap"),
  money: plain("money"),
  appear: plain("appear"),
  give: ([status = "", who], ids) => ({ kind: "give", subject: ids.status(status), who: whoOf(who) }),
  disappear: ([technique = ""], ids) => ({ kind: "disappear", subject: ids.spare(technique) }),
  photogenesis: (hours) => ({ kind: "photogenesis", hours: hours.map(Number), who: whoOf("own_monster") }),
  life_share: ([, method]) => ({
    kind: method === "weighted" || method === "geometric" ? `life_share_${method}` : "life_share_simple",
  }),
  remove: ([what = "", who], ids) => ({
    who: whoOf(who),
    ...(what === "positive" || what === "negative"
      ? { kind: `remove_${what}` }
      : { kind: "remove", subject: what === "all" ? any : ids.status(what) }),
  }),
  transfer: ([status = "", direction], ids) => ({
    kind: "transfer",
    subject: ids.status(status),
    who: whoOf(direction === "target_to_user" ? "own_monster" : "enemy_monster"),
  }),
  switch: ([who, element = ""], ids) => ({
    kind: "switch_type",
    who: whoOf(who),
    subject: element === "random" ? any : ids.element(element),
  }),
  cooldown_modifier: ([who, amount, key = "", value = ""], ids) => ({
    who: whoOf(who),
    amount: Number(amount),
    ...cooldownFilter(key, value, ids),
  }),
};

/** Effects with no bearing on HP, stats or the order of turns. */
export const inertEffects: readonly string[] = ["empty", "scope", "mirror", "plague", "swap", "run", "forfeit"];

const amountLimits: Partial<Record<Kind, [number, number]>> = {
  splash: [1, 1000],
  multiattack: [1, 10],
  foresight: [1, 3],
};

function isUsable({ kind, subject, amount, hours }: core.Effect): boolean {
  const [least, most] = amountLimits[kind] ?? [0, 10];
  const hasHours = kind !== "photogenesis" || (hours.length === 3 && hours.every((hour) => hour >= 0 && hour <= 24));
  return subject !== undefined && amount >= least && amount <= most && hasHours;
}

export const noEffect: core.Effect = { kind: "nothing", who: whoOf(), subject: none, amount: 0, hours: [] };

/** Undefined for an effect that is not modelled. One that names nobody acts on the technique's `targets`. */
export function readEffect([name, ...parameters]: Effect, targets: core.Who, ids: Ids): core.Effect | undefined {
  if (inertEffects.includes(name)) return noEffect;
  const reading = Object.hasOwn(readers, name) ? readers[name]?.(parameters, ids) : undefined;
  const effect = { ...noEffect, who: targets, ...reading };
  return reading && isUsable(effect) ? effect : undefined;
}
