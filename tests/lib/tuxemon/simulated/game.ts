import { activeOf, isReplacing, speciesOf, switchesOf, techniquesOf } from "./common.js";
import { itemChoices } from "./game-bag.js";
import { readySlots, worth } from "./game-choice.js";
import { has } from "./game-fighter.js";
import { faceEachOther, openRound, playRound, replace } from "./game-round.js";
import { startWith } from "./game-statuses.js";

function entrant(rules, monster) {
  const { dex } = rules;
  const { stats } = rules.profile({ ...monster, hp: undefined });
  const species = speciesOf(dex, monster);
  const item = monster.item && dex.items.find(monster.item);
  const buffs = {};
  for (const [kind, stat, share] of item?.effects ?? []) {
    if (kind === "buff" && species.evolvesInto?.length) buffs[stat] = Math.trunc(stats[stat] * share);
  }
  const fighter = {
    stats,
    buffs,
    item,
    level: monster.level,
    shapeHp: dex.shapes.find(species.shape).stats.hp,
    originalTypes: species.types,
    types: monster.currentTypes ?? species.types,
    hp: monster.hp ?? stats.hp,
    canBeRevived: monster.hp === 0,
    stages: { ...monster.stages },
    slots: techniquesOf(rules, monster).map((move) => ({ move, wait: 0 })),
    hasUsedItem: false,
    foreseen: [],
    foe: undefined,
    status: undefined,
    rollsAtMost: undefined,
    vanished: false,
    returnsWith: undefined,
  };
  if (monster.status && fighter.hp > 0) startWith(fighter, dex.statuses.find(monster.status));
  return fighter;
}

function copyOf({ sides, bag }) {
  const copyMember = (member) => ({
    ...member,
    stages: { ...member.stages },
    status: member.status && { ...member.status },
    slots: member.slots.map(({ move, wait }) => ({ move, wait })),
  });
  const copies = sides.map(({ members, active }) => ({ members: members.map(copyMember), active }));
  const state = { sides: copies, bag, outcome: undefined };
  faceEachOther(state);
  return state;
}

/** A monster as a `position` has it, without what is as it was made. */
function memberState(member) {
  const { hp, status, slots, types, canBeRevived } = member;
  if (hp === 0) return canBeRevived ? { hp, canBeRevived } : { hp };
  const state: Record<string, unknown> = { hp };
  if (status) state.status = status.record.slug;
  if (status?.turnsSlept || status?.hinders) state.statusTurns = status.turnsSlept || 1;
  if (status?.isOwn && (has(member, "lifeleech") || has(member, "lifegift"))) state.isOwnStatus = true;
  const stages = Object.entries(member.stages).filter(([, stage]) => stage !== 0);
  if (stages.length > 0) state.stages = Object.fromEntries(stages.sort());
  if (types.join() !== member.originalTypes.join()) state.types = types;
  const waits = slots.map(({ wait }) => wait);
  if (waits.some(Boolean)) state.recharge = waits.slice(0, waits.findLastIndex(Boolean) + 1);
  if (member.hasUsedItem) state.hasUsedItem = true;
  if (member.returnsWith) state.returnsWith = member.returnsWith.slug;
  return state;
}

/** The API counts a copy that lands this turn as due in 1, as it does one that lands next turn at a replacement. */
function foreseenOf({ foreseen, slots }, isBetweenRounds) {
  const counts = new Map();
  for (const { due, move } of foreseen) {
    const key = [slots.findIndex((slot) => slot.move.name === move.name), isBetweenRounds ? due : due + 1].join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts].sort().map(([key, copies]) => [...key.split(",").map(Number), copies]);
}

export function positionOf(state) {
  const [a, b] = state.sides.map(({ members, active }) => ({
    active,
    members: members.map((member) =>
      member.hp > 0 && member.foreseen.length > 0
        ? { ...memberState(member), foreseen: foreseenOf(member, isReplacing(state)) }
        : memberState(member),
    ),
  }));
  return Object.keys(state.bag).length > 0 ? { a, b, bag: state.bag } : { a, b };
}

/** A fight of the shipped game, at noon and outdoors. With a `goal`, the first side is the player. */
export function gameFight(rules, { a, b, bag = {}, goal = undefined, lead = undefined }) {
  const { dex } = rules;
  const sides = [a, b].map((party) => {
    const members = [party].flat().map((monster) => entrant(rules, monster));
    return { members, active: members.findIndex(({ hp }) => hp > 0) };
  });
  sides[0].active = lead ?? sides[0].active;

  const catchChances = new Map();
  function catchChance(ball, { hp, status }) {
    const target = { ...[b].flat()[0], hp, status: status?.record.slug };
    const key = [ball, hp, target.status].join();
    if (!catchChances.has(key)) catchChances.set(key, rules.capture({ target, ball }).chance);
    return catchChances.get(key);
  }

  function moveChoices(user) {
    if (has(user, "noddingoff")) return ["wait"];
    const ready = readySlots(user).map((slot) => `move.${user.slots.indexOf(slot)}`);
    return ready.length > 0 ? ready : ["struggle"];
  }

  return {
    key: (state) => JSON.stringify(positionOf(state)),
    slots: (state, side) => activeOf(state.sides[side]).slots,
    worth: (state, side, move) => worth(dex, activeOf(state.sides[side]), move),

    start(dice) {
      const state = copyOf({ sides, bag: Object.fromEntries(Object.entries(bag).filter(([, count]) => count > 0)) });
      openRound({ dex, dice }, state, true);
      return state;
    },

    choices(state, side) {
      const own = state.sides[side];
      const user = activeOf(own);
      if (isReplacing(state)) return user.hp === 0 ? switchesOf(own) : ["wait"];
      if (user.returnsWith) return ["wait"];
      const switches = has(user, "grabbed") || has(user, "stuck") ? [] : switchesOf(own);
      return [...moveChoices(user), ...switches, ...(side === 0 ? itemChoices(state) : [])];
    },

    step(before, choices, dice, mayReuse = false) {
      const state = mayReuse ? before : copyOf(before);
      const battle = { dex, dice, goal, catchChance };
      (isReplacing(state) ? replace : playRound)(battle, state, choices);
      openRound(battle, state);
      return state;
    },
  };
}
