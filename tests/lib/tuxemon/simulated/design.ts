import { chooser, fightOut, opposedStats, typeProduct } from "./common.js";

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

/** Returns a function that plays one battle of the 2017 design. */
export function designSimulator(rules, { a, b, policy = {} }) {
  const { dex, options } = rules;

  function damageBeforeChance(user, foe, { range, power, types }) {
    if (range === "special") return 0;
    const [attack, defence] = opposedStats[range] ?? [];
    const ratio = attack ? stepped(user, attack) / stepped(foe, defence) : 1;
    const type = typeProduct(dex, types, foe.types);
    return (user.level * ratio * (power / 6) * (user.level + 100) * type) / options.damageDivisor;
  }

  const entrants = [a, b].map((monster) => {
    const { stats, moves } = rules.profile(monster);
    const slots = moves.map((name) => ({ move: dex.moves.find(name) }));
    const { types } = dex.species.find(monster.species);
    return { stats, slots, types, level: monster.level, steps: monster.stages ?? {}, hp: monster.hp ?? stats.hp };
  });

  return (dice) => {
    const first = { ...entrants[0], choose: chooser(policy.a, dice) };
    const second = { ...entrants[1], choose: chooser(policy.b, dice) };

    function strike(user, foe) {
      const { move } = user.choose(user.slots, (each) => {
        const centre = damageBeforeChance(user, foe, each);
        return (1 - criticalChance) * meanRounded(centre) + criticalChance * meanRounded(1.5 * centre);
      });
      const luck = (dice.chance(criticalChance) ? 1.5 : 1) * (0.85 + 0.3 * dice.uniform());
      foe.hp = Math.max(0, foe.hp - Math.round(damageBeforeChance(user, foe, move) * luck));
    }

    return fightOut(first, second, () => {
      const lead = stepped(first, "speed") - stepped(second, "speed");
      const [fast, slow] = (lead === 0 ? dice.chance(0.5) : lead > 0) ? [first, second] : [second, first];
      strike(fast, slow);
      if (slow.hp > 0) strike(slow, fast);
    });
  };
}
