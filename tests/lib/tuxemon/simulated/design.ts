import {
  activeOf,
  isReplacing,
  opposedStats,
  outcomeOf,
  speciesOf,
  switchesOf,
  techniquesOf,
  typeProduct,
} from "./common.js";

const criticalChance = 1 / 8;

const stepped = ({ stats, steps }, stat) => {
  const step = steps[stat] ?? 0;
  return step >= 0 ? (stats[stat] * (3 + step)) / 3 : (stats[stat] * 3) / (3 - step);
};

/** The mean of a rounded figure that is uniform within 15% of `centre`. */
function meanRounded(centre) {
  const area = (x) => Math.round(x) * x - Math.round(x) ** 2 / 2;
  return centre === 0 ? 0 : (area(1.15 * centre) - area(0.85 * centre)) / (0.3 * centre);
}

/** Each damage that the roll can give, with its chance. All that knock out count as `hp`. */
function rolled(centre, hp) {
  const [least, most] = [0.85 * centre, 1.15 * centre];
  if (centre === 0 || least >= hp) return { damages: [centre === 0 ? 0 : hp], chances: [1] };
  const damages = [];
  for (let damage = Math.round(least); damage - 0.5 < most && damage <= hp; damage++) damages.push(damage);
  const top = (damage) => (damage === hp ? most : Math.min(most, damage + 0.5));
  return { damages, chances: damages.map((damage) => (top(damage) - Math.max(least, damage - 0.5)) / (most - least)) };
}

/** A fight of the 2017 design, with the shipped game's switching. */
export function designFight(rules, { a, b }) {
  const { dex, options } = rules;

  function damageBeforeChance(user, foe, { range, power, types }) {
    if (range === "special") return 0;
    const [attack, defence] = opposedStats[range] ?? [];
    const ratio = attack ? stepped(user, attack) / stepped(foe, defence) : 1;
    const type = typeProduct(dex, types, foe.types);
    return (user.level * ratio * (power / 6) * (user.level + 100) * type) / options.damageDivisor;
  }

  function entrant(monster) {
    const { stats } = rules.profile({ ...monster, hp: undefined });
    const slots = techniquesOf(rules, monster).map((move) => ({ move }));
    const { types = [] } = speciesOf(dex, monster);
    return { stats, slots, types, level: monster.level, steps: monster.stages ?? {}, hp: monster.hp ?? stats.hp };
  }
  const parties = [a, b].map((party) => [party].flat().map(entrant));

  function strike(user, foe, choice, dice) {
    const id = typeof choice === "function" ? choice() : choice;
    if (!id.startsWith("move.")) return;
    const centre = damageBeforeChance(user, foe, user.slots[id.split(".")[1]].move);
    const { damages, chances } = rolled(centre * (dice.chance(criticalChance) ? 1.5 : 1), foe.hp);
    foe.hp -= damages[dice.draw(chances)];
  }

  return {
    start: () => ({ sides: parties.map((members) => ({ members, active: members.findIndex(({ hp }) => hp > 0) })) }),
    key: ({ sides }) => sides.map(({ members, active }) => `${active}:${members.map(({ hp }) => hp)}`).join(" "),
    slots: ({ sides }, side) => activeOf(sides[side]).slots,

    choices(state, side) {
      const own = state.sides[side];
      if (isReplacing(state)) return activeOf(own).hp === 0 ? switchesOf(own) : ["wait"];
      return [...activeOf(own).slots.map((_, place) => `move.${place}`), ...switchesOf(own)];
    },

    worth({ sides }, side, move) {
      const centre = damageBeforeChance(activeOf(sides[side]), activeOf(sides[1 - side]), move);
      return (1 - criticalChance) * meanRounded(centre) + criticalChance * meanRounded(1.5 * centre);
    },

    step(state, choices, dice) {
      const sides = state.sides.map(({ members, active }, side) => ({
        members: members.map((member) => ({ ...member })),
        active: choices[side].startsWith?.("switch.") ? Number(choices[side].split(".")[1]) : active,
      }));
      const fighters = sides.map(activeOf);
      const lead = stepped(fighters[0], "speed") - stepped(fighters[1], "speed");
      for (const side of (lead === 0 ? dice.chance(0.5) : lead > 0) ? [0, 1] : [1, 0]) {
        if (fighters[side].hp > 0) strike(fighters[side], fighters[1 - side], choices[side], dice);
      }
      return { sides, outcome: outcomeOf(sides) };
    },
  };
}
