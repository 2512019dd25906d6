import { changeHp, changeStages, has } from "./game-fighter.js";

/** The player's items, by what the game's menu allows. */

const isHurt = ({ hp, stats }) => hp > 0 && hp < stats.hp;
const isBall = (slug) => slug.startsWith("tuxeball");
const potions = { potion: 50, super_potion: 100, mega_potion: 200, imperial_potion: 500 };

function heal(member, amount) {
  if (!has(member, "festering")) changeHp(member, amount);
}

function itemOf(slug) {
  if (slug in potions) return { suits: isHurt, use: (member) => heal(member, potions[slug]) };
  if (slug === "restoration") {
    return {
      suits: ({ hp, status }) => hp > 0 && status,
      use: (member) => Object.assign(member, { status: undefined }),
    };
  }
  if (slug === "cureall") {
    const use = (member) => {
      heal(member, member.stats.hp);
      member.status = undefined;
    };
    return { suits: isHurt, use };
  }
  if (slug === "revive") {
    const use = (member) => Object.assign(member, { hp: Math.trunc(member.stats.hp / 2), canBeRevived: false });
    return { suits: ({ canBeRevived }) => canBeRevived, use };
  }
  const [first, second] = slug.split("_");
  if (first === "boost")
    return { suits: ({ hp }) => hp > 0, use: (each) => changeStages(each, { [second]: { step: 2 } }) };
  return {
    suits: ({ hp, types }) => hp > 0 && !types.includes(first),
    use: (each) => Object.assign(each, { types: [first] }),
  };
}

export function itemChoices({ bag, sides: [{ members }, foes] }) {
  return Object.keys(bag).flatMap((slug) => {
    if (bag[slug] === 0) return [];
    if (isBall(slug)) return has(foes.members[0], "lockdown") ? [] : [slug];
    const { suits } = itemOf(slug);
    return members.flatMap((member, place) => (suits(member) && !has(member, "lockdown") ? [`${slug}.${place}`] : []));
  });
}

/** Uses the item that a choice names, if it names one. Returns whether a ball held. */
export function useItem({ dice, catchChance }, state, choice) {
  const [slug, place] = choice.split(".");
  if (!(slug in state.bag)) return false;
  state.bag = { ...state.bag, [slug]: state.bag[slug] - 1 };
  if (isBall(slug)) return dice.chance(catchChance(slug, state.sides[1].members[0]));
  itemOf(slug).use(state.sides[0].members[place]);
  return false;
}
