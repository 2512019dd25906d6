import { lazyRoll } from "./dice.js";
import { changeHp, changeStages, damage, has, hindrance, named } from "./game-fighter.js";
import { giveStatus } from "./game-statuses.js";

/** Each effect takes one use of a technique, then its parameters from the data. */

const lands = ({ user, move }) => user.rollsAtMost(move.accuracy);
const onHit =
  (effect) =>
  (use, ...parameters) =>
    lands(use) && effect(use, ...parameters);
const onPotentHit = (effect) =>
  onHit((use, ...parameters) => {
    if (use.dice.chance(use.move.potency * hindrance(use.user, use.move))) effect(use, ...parameters);
  });

const reached = ({ user, move }, who = move.target.join(":")) => named(user, who);
const toEach = (use, who, act) => {
  for (const fighter of reached(use, who)) act(fighter);
};
const figure = ({ dex, user, move }) => damage(dex, user, user.foe, move);
const hurtFoe = (use, amount) => toEach(use, "enemy_monster", (foe) => changeHp(foe, -amount));
const healing = ({ level }, move) => 7 + level * move.healingPower;

function bothLiving(use, act) {
  toEach(use, "enemy_monster", (foe) => use.user.hp > 0 && foe.hp > 0 && act(use.user, foe));
}

/** How much of a photogenesis works at noon. */
function light(shapeHp, start, peak, end) {
  const unwrapped = (hour) => (hour < start ? hour + 24 : hour);
  if (unwrapped(12) >= unwrapped(end)) return 0;
  const width = unwrapped(end) - start;
  const gap = Math.abs(unwrapped(12) - unwrapped(peak));
  return Math.max(0, (shapeHp / 2) * (1 - (Math.min(gap, width - gap) / (width / 2)) ** 2));
}

const nothing = () => {};

export const effects = {
  damage: onHit((use) => hurtFoe(use, figure(use))),
  splash: (use, divisor) => hurtFoe(use, Math.floor(figure(use) / (lands(use) ? 1 : divisor))),
  multiattack(use, strikes) {
    for (let strike = 0; strike < strikes; strike++) {
      use.user.rollsAtMost = lazyRoll(use.dice);
      if (!lands(use)) return;
      hurtFoe(use, figure(use));
    }
  },
  money: (use) => lands(use) || changeHp(use.user, -figure(use)),
  prop_damage: onHit((use, who, share) =>
    toEach(use, who, (each) => changeHp(each, -Math.trunc(use.user.foe.stats.hp * share))),
  ),
  sacrifice: onHit((use, share) =>
    toEach(use, "enemy_monster", (foe) => {
      changeHp(foe, -Math.trunc(use.user.hp * share));
      use.user.hp = 0;
    }),
  ),

  healing: onHit((use, who) => toEach(use, who, (each) => changeHp(each, Math.trunc(healing(each, use.move))))),
  prop_healing: onHit((use, who, share) =>
    toEach(use, who, (each) => changeHp(each, Math.trunc(use.user.stats.hp * share))),
  ),
  photogenesis: onHit(({ user, move }, ...hours) =>
    changeHp(user, Math.trunc(healing(user, move) * light(user.shapeHp, ...hours.map(Number)))),
  ),
  life_share: onHit((use) =>
    bothLiving(use, (user, foe) => {
      const mean = Math.trunc((user.hp + foe.hp) / 2);
      for (const each of [user, foe]) changeHp(each, mean - each.hp);
    }),
  ),
  life_swap: onHit((use) =>
    bothLiving(use, (user, foe) => {
      const gap = foe.hp - user.hp;
      changeHp(user, gap);
      changeHp(foe, -gap);
    }),
  ),

  give: onPotentHit((use, slug, who) =>
    toEach(use, who, (each) => giveStatus(each, use.dex.statuses.find(slug), use.user)),
  ),
  statchange: onPotentHit((use, who) => toEach(use, who, (each) => changeStages(each, use.move.statChanges))),
  remove: onPotentHit((use, what, who) =>
    toEach(use, who, (each) => {
      const { slug, category } = each.status?.record ?? {};
      if (["all", slug, category].includes(what)) each.status = undefined;
    }),
  ),
  transfer: onHit((use, slug) =>
    toEach(use, "enemy_monster", (foe) => {
      if (!has(use.user, slug)) return;
      foe.status = use.user.status;
      use.user.status = undefined;
    }),
  ),

  switch: onHit((use, who, element) => {
    const type = element === "random" ? use.dice.pick(use.dex.types.all).slug : element;
    return toEach(use, who, (each) => {
      if (!each.types.includes(type)) each.types = [type];
    });
  }),
  reverse: onHit((use, who) => toEach(use, who, (each) => Object.assign(each, { types: each.originalTypes }))),
  move_type(use, who) {
    use.move = { ...use.move, types: named(use.user, who)[0].types };
  },
  cooldown_modifier: onHit((use, who, rounds, key, value) =>
    toEach(use, who, ({ slots }) => {
      for (const slot of slots.filter(({ move }) => move[key] !== value)) {
        if (rounds === "0") slot.wait = Math.max(0, slot.wait - 1);
        else if (slot.wait <= slot.move.recharge) slot.wait = Math.min(10, slot.wait + Number(rounds));
      }
    }),
  ),

  foresight({ user, move }, delay) {
    user.foreseen = [...user.foreseen, { due: Number(delay), move: { ...move, power: Number(delay), isCopy: true } }];
  },
  disappear({ dex, user }, slug) {
    user.vanished = true;
    user.returnsWith = dex.moves.find(slug);
  },
  appear({ user }) {
    user.vanished = false;
  },

  empty: nothing,
  scope: nothing,
  plague: nothing,
  swap: nothing,
  run: nothing,
  forfeit: nothing,
};
