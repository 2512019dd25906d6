import { activeOf, isReplacing, outcomeOf } from "./common.js";
import { lazyRoll } from "./dice.js";
import { useItem } from "./game-bag.js";
import { readySlots } from "./game-choice.js";
import { effects } from "./game-effects.js";
import { aimsAtFoe, changeHp, changeStages, effectOf, has, speedScore } from "./game-fighter.js";
import { actAtRoundEnd, advanceCharge, afterChoiceStatus, faintCheck, giveStatus } from "./game-statuses.js";

/** One round between two parties. `battle` has the dex, the dice, and the player's goal if there is a player. */

export function faceEachOther({ sides }) {
  for (const [side, { members }] of sides.entries()) {
    for (const member of members) member.foe = activeOf(sides[1 - side]);
  }
}

/** Returns whether the fight is over. */
function checkFaints({ goal }, state) {
  for (const [side, own] of state.sides.entries()) {
    const fighter = activeOf(own);
    faintCheck(fighter);
    if (fighter.hp > 0) continue;
    for (const each of [fighter, ...state.sides[1 - side].members]) each.foreseen = [];
    // So is the strike of one that vanished, which is then back.
    Object.assign(fighter.foe, { vanished: false, returnsWith: undefined });
  }
  const outcome = outcomeOf(state.sides);
  const hasFallen = state.sides[0].members.some(({ hp, canBeRevived }) => hp === 0 && !canBeRevived);
  const isMissed = goal === "catch" ? outcome : outcome === "draw" || (goal === "nobody-faints" && hasFallen);
  state.outcome = goal && isMissed ? "lose" : outcome;
  return state.outcome !== undefined;
}

function sendIn(state, side, choice) {
  if (!choice.startsWith?.("switch.")) return;
  const own = state.sides[side];
  const leaver = activeOf(own);
  own.active = Number(choice.split(".")[1]);
  faceEachOther(state);
  if (effectOf(activeOf(own).item, "die")) activeOf(own).hasUsedItem = true;
  for (const each of state.sides.map(activeOf)) {
    if (["grabbed", "lifeleech", "lifegift"].some((slug) => has(each, slug))) each.status = undefined;
  }
  for (const each of [activeOf(own), leaver]) {
    if (has(each, "spiky") || has(each, "harpooned")) changeHp(each, -Math.floor(each.stats.hp / 8));
  }
}

/** What comes before the choices, once every place is filled. */
export function openRound({ dex, dice }, state, isFirst = false) {
  if (state.outcome || isReplacing(state)) return;
  for (const holder of state.sides.map(activeOf)) {
    const [faces] = effectOf(holder.item, "die") ?? [];
    if (faces && isFirst) giveStatus(holder, dex.statuses.find(dice.pick(faces.split(":"))), holder);
    if (faces) holder.hasUsedItem = true;
    if (holder.item?.slug === "alban_nut" && !holder.hasUsedItem && holder.hp <= holder.stats.hp / 4) {
      changeStages(holder, holder.item.statChanges);
      holder.hasUsedItem = true;
    }
    for (const slot of holder.slots) slot.wait = Math.max(0, slot.wait - 1);
  }
  for (const member of state.sides.flatMap(({ members }) => members)) {
    member.foreseen = member.foreseen.map(({ due, move }) => ({ due: due - 1, move }));
  }
}

export function replace(battle, state, choices) {
  for (const side of [0, 1]) sendIn(state, side, choices[side]);
  checkFaints(battle, state);
}

function slotUsed({ dex, dice }, user, choice, ready) {
  const { returnsWith } = user;
  user.returnsWith = undefined;
  if (returnsWith) return { move: returnsWith };
  if (typeof choice === "string" && !/^(move\.|struggle|wait)/.test(choice)) return undefined;
  function choose() {
    const id = typeof choice === "function" ? choice() : choice;
    return id === "struggle" ? { move: dex.moves.find(id) } : user.slots[id.split(".")[1]];
  }
  return afterChoiceStatus(dice, user, choose, ready);
}

function dueCopies(user) {
  const due = user.foreseen.filter((copy) => copy.due === 0);
  user.foreseen = user.foreseen.filter((copy) => copy.due > 0);
  return due.map(({ move }) => ({ user, slot: { move } }));
}

/** Returns whether the fight is over. */
function performAll(battle, state, actions) {
  const { dex, dice } = battle;
  let waiting = actions;
  for (;;) {
    waiting = waiting.filter(({ user, slot }) => user.hp > 0 && (user.foe.hp > 0 || !aimsAtFoe(slot.move)));
    if (waiting.length === 0) return false;
    const scores = waiting.map(({ user, slot }) => speedScore(user, slot.move));
    const next = dice.pick(waiting.filter((_, place) => scores[place] === Math.max(...scores)));
    waiting = waiting.filter((action) => action !== next);

    const { user, slot } = next;
    const statusBefore = user.status;
    const use = { dex, dice, user, move: slot.move };
    const acting = slot.move.effects.filter(([kind]) => kind === "appear" || !user.foe.vanished);
    for (const [kind, ...parameters] of acting) effects[kind](use, ...parameters);
    slot.wait = slot.move.recharge;
    if (user.status === statusBefore) advanceCharge(dex, user);
    if (checkFaints(battle, state)) return true;
  }
}

export function playRound(battle, state, choices) {
  const { dice, goal } = battle;
  const { sides } = state;
  // Both see how things stood before anything happened.
  const readiness = sides.map((side) => readySlots(activeOf(side)));
  if (goal && typeof choices[0] === "string" && useItem(battle, state, choices[0])) {
    state.outcome = "win";
    return;
  }
  for (const side of [0, 1]) sendIn(state, side, choices[side]);
  const everyone = sides.flatMap(({ members }) => members);
  for (const member of everyone) member.rollsAtMost = lazyRoll(dice);

  const fighters = sides.map(activeOf);
  const actions = fighters.flatMap((user, side) => {
    const slot = slotUsed(battle, user, choices[side], readiness[side]);
    return slot ? [{ user, slot }, ...dueCopies(user)] : dueCopies(user);
  });
  if (checkFaints(battle, state) || performAll(battle, state, actions)) return;
  if (performAll(battle, state, everyone.flatMap(dueCopies))) return;

  const standing = fighters.filter(({ hp, status }) => hp > 0 && status);
  for (const fighter of goal || standing.length < 2 || dice.chance(0.5) ? standing : standing.toReversed()) {
    actAtRoundEnd(fighter);
  }
  checkFaints(battle, state);
}
