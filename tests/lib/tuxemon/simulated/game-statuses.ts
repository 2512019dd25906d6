import { aimsAtFoe, changeHp, effectOf, has } from "./game-fighter.js";

const freshStatus = (record, isOwn) => ({ record, isOwn, turnsSlept: 0, hinders: undefined });

export function giveStatus(host, record, giver) {
  const [immunity] = effectOf(host.item, "immunity_to_status") ?? [];
  if (immunity === "all" || immunity === record.slug) return;
  if (has(host, record.slug)) {
    if (record.slug === "noddingoff") host.status.turnsSlept = -1;
    return;
  }
  const present = host.status?.record;
  const reaction = present ? present[record.category === "positive" ? "onPositive" : "onNegative"] : "replaced";
  if (reaction === "replaced") host.status = freshStatus(record, giver === host);
  if (reaction === "removed") host.status = undefined;
}

/** Charging becomes Charged Up, which becomes Exhausted, which ends. */
export function advanceCharge(dex, host) {
  if (!["charging", "chargedup", "exhausted"].some((slug) => has(host, slug))) return;
  const next = host.status.record.onTechniqueUse;
  host.status = undefined;
  if (next) giveStatus(host, dex.statuses.find(next), host);
}

export function faintCheck(host) {
  if (has(host, "diehard") && host.hp <= 1) {
    host.hp = 1;
    host.status = undefined;
  }
  if (has(host, "recover") && host.hp === host.stats.hp) host.status = undefined;
}

/** The slot that is really used, or nothing if the turn is lost. Only a choice that stands moves an order on. */
export function afterChoiceStatus(dice, host, choose, ready) {
  if (has(host, "noddingoff")) {
    const slept = ++host.status.turnsSlept;
    if (slept === 5 || (slept > 0 && dice.chance(0.5))) host.status = undefined;
    return undefined;
  }
  if (has(host, "flinching") && dice.chance(0.5)) {
    host.status = undefined;
    return undefined;
  }
  if (has(host, "wild") && dice.chance(0.25)) {
    changeHp(host, -Math.floor(host.stats.hp / 8));
    return undefined;
  }
  if (has(host, "confused") && dice.chance(0.5)) {
    const confuses = ({ move }) => move.effects.some(([kind, status]) => kind === "give" && status === "confused");
    return dice.pick(ready.filter((each) => !confuses(each)));
  }
  const slot = choose();
  if (has(host, "charmed") && aimsAtFoe(slot.move) && dice.chance(0.5)) host.rollsAtMost = () => false;
  return slot;
}

function wound(host, { record }) {
  const factors = host.types.map((type) => record.typeMultipliers[type]).filter((factor) => factor !== undefined);
  const factor = factors.length > 0 ? Math.min(...factors) : 1;
  if (factor === 0) host.status = undefined;
  changeHp(host, -Math.trunc((host.stats.hp / 8) * factor));
}

function drain(from, to) {
  const amount = Math.min(Math.floor(from.stats.hp / 16), from.hp, to.stats.hp - to.hp);
  changeHp(from, -amount);
  changeHp(to, amount);
}

const roundEnd = {
  poison: wound,
  burn: wound,
  recover: (host) => changeHp(host, Math.floor(host.stats.hp / 16)),
  lifeleech: (host, { isOwn }) => !isOwn && host.foe.hp > 0 && drain(host, host.foe),
  lifegift: (host, { isOwn }) => !isOwn && host.foe.hp > 0 && drain(host.foe, host),
  stuck: (_, status) => Object.assign(status, { hinders: ["melee", "touch"] }),
  grabbed: (_, status) => Object.assign(status, { hinders: ["ranged", "reach"] }),
};

/** A status brought into the battle has been through a round's end, so it hinders at once. */
export function startWith(host, record) {
  host.status = freshStatus(record, false);
  if (has(host, "stuck") || has(host, "grabbed")) actAtRoundEnd(host);
}

export function actAtRoundEnd(host) {
  roundEnd[host.status?.record.slug]?.(host, host.status);
}
