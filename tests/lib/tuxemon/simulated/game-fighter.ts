import { opposedStats, typeProduct } from "./common.js";

/** One monster in a battle of the shipped game, and the formulas that read it. */

function roundHalfEven(value) {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** The parameters of a record's effect of that name, if it has one. */
export const effectOf = (record, name) => record?.effects.find(([kind]) => kind === name)?.slice(1);

export const has = (fighter, slug) => fighter.status?.record.slug === slug;

export function changeHp(fighter, change) {
  fighter.hp = Math.max(0, Math.min(fighter.stats.hp, fighter.hp + change));
}

export function changeStages(fighter, changes) {
  for (const [stat, { step }] of Object.entries(changes)) {
    fighter.stages[stat] = Math.max(-6, Math.min(6, (fighter.stages[stat] ?? 0) + step));
  }
}

function battleStat({ stats, stages, status, buffs }, stat) {
  const permanent = stats[stat];
  const stage = stages[stat] ?? 0;
  const factor = status?.record.statChanges?.[stat]?.value;
  const fromStatus = factor ? Math.max(1, roundHalfEven(permanent * factor)) - permanent : 0;
  const staged = Math.trunc(permanent * (stage >= 0 ? (2 + stage) / 2 : 2 / (2 - stage)));
  return Math.max(1, staged + fromStatus + (buffs[stat] ?? 0));
}

export function speedScore(fighter, move) {
  if (move.sort === "meta") return Number.MAX_SAFE_INTEGER;
  const speed = Math.max(1, battleStat(fighter, "speed") * (1 + 0.25 * move.speed));
  return Math.trunc(speed + battleStat(fighter, "dodge") * 0.01);
}

/** What Stuck or Grabbed leaves of a technique's power and potency. */
export const hindrance = ({ status }, move) => (!move.isCopy && status?.hinders?.includes(move.range) ? 0.5 : 1);

function itemFactor({ item }, effect, types) {
  const [type, factor] = effectOf(item, effect) ?? [];
  return types.includes(type) ? Number(factor) : 1;
}

export function damage(dex, user, target, move) {
  if (move.range === "special") return 0;
  const [attack, defence] = opposedStats[move.range] ?? [];
  const multiplier =
    Math.max(0.25, Math.min(4, typeProduct(dex, move.types, target.types))) *
    itemFactor(user, "element_modifiers", move.types) *
    itemFactor(target, "element_resistances", move.types);
  const strength = (attack ? battleStat(user, attack) : 1) * (user.level + 7);
  const power = move.power * hindrance(user, move);
  return Math.trunc((strength * (power * multiplier)) / (defence ? battleStat(target, defence) : 1));
}

/** The fighters that a list such as "own_monster:enemy_team" names. */
export const named = (user, who) => who.split(":").map((word) => (word.startsWith("own") ? user : user.foe));

export const aimsAtFoe = ({ target }) => target.some((who) => who.startsWith("enemy"));
