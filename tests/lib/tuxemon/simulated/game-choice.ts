import { aimsAtFoe, damage, effectOf, has, named } from "./game-fighter.js";

/** Conditions are about the monster that the technique is aimed at. */
function allowed(user, move) {
  const target = aimsAtFoe(move) ? user.foe : user;
  return (move.conditions ?? []).every(([operator, , status]) => has(target, status) === (operator === "is"));
}

export const readySlots = (user) => user.slots.filter(({ move, wait }) => wait === 0 && allowed(user, move));

/** The mean damage to the foe, less the mean cost to the user. */
export function worth(dex, user, move) {
  const { accuracy } = move;
  const [typesOf] = effectOf(move, "move_type") ?? [];
  const figure = damage(dex, user, user.foe, typesOf ? { ...move, types: named(user, typesOf)[0].types } : move);

  function worthOfEffect([kind, first, second]) {
    switch (kind) {
      case "damage":
        return accuracy * figure;
      case "splash":
        return accuracy * figure + (1 - accuracy) * Math.floor(figure / first);
      case "multiattack":
        return figure * (accuracy === 1 ? first : (accuracy * (1 - accuracy ** first)) / (1 - accuracy));
      case "prop_damage":
        return (first.startsWith("own") ? -accuracy : accuracy) * Math.trunc(user.foe.stats.hp * second);
      case "money":
        return -(1 - accuracy) * figure;
      case "disappear":
        return worth(dex, user, dex.moves.find(first));
      case "sacrifice":
        return -user.stats.hp;
      default:
        return 0;
    }
  }
  return move.effects.reduce((total, effect) => total + worthOfEffect(effect), 0);
}
