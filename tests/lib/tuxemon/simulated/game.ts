import { chooser, fightOut } from "./common.js";
import { readySlots, worth } from "./game-choice.js";
import { effects } from "./game-effects.js";
import { changeStages, effectOf, speedScore } from "./game-fighter.js";
import { actAtRoundEnd, advanceCharge, afterChoiceStatus, faintCheck, giveStatus, startWith } from "./game-statuses.js";

/** Returns a function that makes the monster afresh for each battle. */
function entrant(rules, monster, policy) {
  const { dex } = rules;
  const { stats, moves } = rules.profile(monster);
  const species = dex.species.find(monster.species);
  const item = monster.item && dex.items.find(monster.item);
  const buffs = {};
  for (const [kind, stat, share] of item?.effects ?? []) {
    if (kind === "buff" && species.evolvesInto?.length) buffs[stat] = Math.trunc(stats[stat] * share);
  }
  const techniques = moves.map((name) => dex.moves.find(name));
  return (dice) => ({
    stats,
    buffs,
    item,
    level: monster.level,
    shapeHp: dex.shapes.find(species.shape).stats.hp,
    originalTypes: species.types,
    types: monster.currentTypes ?? species.types,
    hp: monster.hp ?? stats.hp,
    stages: { ...monster.stages },
    slots: techniques.map((move) => ({ move, wait: 0 })),
    choose: chooser(policy, dice),
    foreseen: [],
    foe: undefined,
    status: undefined,
    roll: 0,
    vanished: false,
    returnsWith: undefined,
  });
}

function useHeldItem({ dex, dice, round }, holder) {
  const [faces] = effectOf(holder.item, "die") ?? [];
  if (faces && round === 1) giveStatus(holder, dex.statuses.find(dice.pick(faces.split(":"))), holder);
  if (holder.item?.slug === "alban_nut" && holder.hp <= holder.stats.hp / 4) {
    changeStages(holder, holder.item.statChanges);
    holder.item = undefined;
  }
}

function actionsOf({ dex, dice, round }, fighters) {
  // Both see how things stood before either woke or flinched.
  const readiness = fighters.map(readySlots);
  const actions = [];
  for (const [side, user] of fighters.entries()) {
    const ready = readiness[side];
    const choose = () =>
      ready.length > 0 ? user.choose(ready, (move) => worth(dex, user, move)) : { move: dex.moves.find("struggle") };
    const used = user.returnsWith ? { move: user.returnsWith } : afterChoiceStatus(dice, user, choose, ready);
    user.returnsWith = undefined;
    if (used) actions.push({ user, slot: used, luck: dice.uniform() });
    for (const copy of user.foreseen) {
      if (copy.round === round) actions.push({ user, slot: { move: copy.move }, luck: dice.uniform() });
    }
  }
  return actions;
}

function perform({ dex, dice, round }, { user, slot }) {
  const { move } = slot;
  const statusBefore = user.status;
  const use = { dex, dice, round, user, move };
  for (const [kind, ...parameters] of move.effects) effects[kind](use, ...parameters);
  slot.wait = move.recharge;
  if (user.status === statusBefore) advanceCharge(dex, user);
}

function playRound(battle, fighters) {
  function bothStand() {
    fighters.forEach(faintCheck);
    return fighters.every(({ hp }) => hp > 0);
  }
  for (const fighter of fighters) {
    useHeldItem(battle, fighter);
    fighter.roll = battle.dice.uniform();
    for (const slot of fighter.slots) slot.wait = Math.max(0, slot.wait - 1);
  }
  const actions = actionsOf(battle, fighters);
  if (fighters.some(({ hp }) => hp === 0)) return;
  const score = ({ user, slot }) => speedScore(user, slot.move);
  while (actions.length > 0) {
    actions.sort((one, other) => score(other) - score(one) || other.luck - one.luck);
    perform(battle, actions.shift());
    if (!bothStand()) return;
  }
  for (const fighter of battle.dice.chance(0.5) ? fighters : fighters.toReversed()) actAtRoundEnd(fighter);
  bothStand();
}

/** Returns a function that plays one battle of the shipped game, at noon and outdoors. */
export function gameSimulator(rules, { a, b, policy = {} }) {
  const { dex } = rules;
  const entrants = [entrant(rules, a, policy.a), entrant(rules, b, policy.b)];
  return (dice) => {
    const fighters = entrants.map((make) => make(dice));
    [a, b].forEach(({ status }, side) => {
      fighters[side].foe = fighters[1 - side];
      if (status) startWith(fighters[side], dex.statuses.find(status));
    });
    return fightOut(...fighters, (round) => playRound({ dex, dice, round }, fighters));
  };
}
