/** The tests' own rules for simple duels of generation 9, as a fight for the value iteration. */

const level = 20;
const chart = {
  normal: { ghost: 0 },
  dark: { ghost: 2 },
  fire: { fire: 0.5, water: 0.5, grass: 2 },
  water: { water: 0.5, grass: 0.5, fire: 2 },
};

/** `uses` is the PP after PP Ups; `given` is the move as the API takes it. */
const move = (given, pp, figures = {}) => ({
  priority: 0,
  ...given,
  ...figures,
  uses: Math.floor((pp * 8) / 5),
  given: { ...given, pp },
});
const attack = (type, power, more = {}) => move({ type, power, category: "physical", ...more }, 2);
const struggle = { power: 50, priority: 0, recoils: true };

const attacks = [
  attack("normal", 80),
  attack("fire", 70),
  attack("water", 110, { accuracy: 0.7 }),
  attack("normal", 60, { priority: 1 }),
];
const tricks = [
  move({ from: "Sucker Punch" }, 2, { type: "dark", power: 70, priority: 1, needsAttack: true }),
  move({ from: "Swords Dance" }, 1, { raises: 2 }),
  move({ from: "Recover" }, 1, { heals: true }),
  move({ type: "fire", power: 120, category: "physical", accuracy: 0.8 }, 1),
];

export function randomSide(dice) {
  const maxHp = dice.between(25, 55);
  return {
    maxHp,
    hp: dice.between(20, maxHp),
    attack: dice.between(40, 70),
    speed: dice.between(50, 53),
    type: dice.pick(["normal", "fire", "water", "grass"]),
    teraType: dice.chance(0.4) ? dice.pick(["normal", "fire", "water", "ghost"]) : undefined,
    hasLeftovers: dice.chance(0.3),
    hasArmor: dice.chance(0.6),
    moves: [dice.pick(attacks), dice.pick(tricks)],
  };
}

export const monsterOf = (side) => ({
  species: { from: "Mew", types: [side.type] },
  level,
  hp: side.hp,
  stats: { hp: side.maxHp, atk: side.attack, def: 50, spe: side.speed },
  ability: side.hasArmor ? "Battle Armor" : "Run Away",
  ...(side.hasLeftovers && { item: "Leftovers" }),
  ...(side.teraType && { teraType: side.teraType }),
  moves: side.moves.map(({ given }) => given),
});

/** Each damage that a hit can deal, up to the target's HP, with its chance. */
function damages(user, target, { type, power }) {
  const typeNow = (self) => (self.hasTera ? self.side.teraType : self.side.type);
  const factor = chart[type]?.[typeNow(target)] ?? 1;
  const bonus = 1 + (type === user.side.type ? 0.5 : 0) + (user.hasTera && type === user.side.teraType ? 0.5 : 0);
  const strength = Math.floor((user.side.attack * (2 + user.stage)) / 2);
  const base = Math.floor(Math.floor((((2 * level) / 5 + 2) * power * strength) / 50) / 50) + 2;
  const critical = target.side.hasArmor ? 0 : 1 / 24;
  const chances = new Map();
  for (const [top, chance] of [
    [base, 1 - critical],
    [Math.floor(base * 1.5), critical],
  ]) {
    for (let roll = 85; roll <= 100 && chance > 0; roll++) {
      const dealt = Math.min(target.hp, Math.floor(Math.floor(Math.floor((top * roll) / 100) * bonus) * factor));
      chances.set(dealt, (chances.get(dealt) ?? 0) + chance / 16);
    }
  }
  return chances;
}

const heal = (self, amount) => Object.assign(self, { hp: Math.min(self.side.maxHp, self.hp + amount) });

function use(user, target, dice) {
  const { move: used } = user;
  if (used.raises) user.stage += used.raises;
  if (used.heals) heal(user, Math.round(user.side.maxHp / 2));
  const fails = used.needsAttack && !target.move?.power;
  if (used.power && !fails && dice.chance(used.accuracy ?? 1)) {
    const chances = damages(user, target, used);
    target.hp -= [...chances.keys()][dice.draw([...chances.values()])];
    if (used.recoils) user.hp -= Math.round(user.side.maxHp / 4);
  }
  user.move = undefined;
}

function choose(self, choice) {
  const [kind, slot] = choice.split(".");
  const next = { ...self, hasTera: self.hasTera || kind === "tera", move: self.side.moves[slot] ?? struggle };
  return { ...next, left: self.left.map((uses, place) => (place === Number(slot) ? uses - 1 : uses)) };
}

export function smallDuel(sides, policy) {
  const mayTera = [policy.a, policy.b].map((each) => each === "best");
  return {
    start: () => ({
      both: sides.map((side) => ({
        side,
        hp: side.hp,
        stage: 0,
        hasTera: false,
        left: side.moves.map(({ uses }) => uses),
      })),
    }),
    key: ({ both }) => both.map(({ hp, stage, hasTera, left }) => [hp, stage, hasTera, left]).join(),
    slots: (_, side) => sides[side].moves.map((each) => ({ move: each })),

    choices({ both }, side) {
      const slots = both[side].left.flatMap((uses, slot) => (uses > 0 ? slot : []));
      if (slots.length === 0) return ["struggle"];
      const kinds = mayTera[side] && sides[side].teraType && !both[side].hasTera ? ["move", "tera"] : ["move"];
      return kinds.flatMap((kind) => slots.map((slot) => `${kind}.${slot}`));
    },

    step(state, choices, dice) {
      const both = state.both.map((self, side) => choose(self, choices[side]));
      const lead = both[0].move.priority - both[1].move.priority || sides[0].speed - sides[1].speed;
      const first = lead > 0 || (lead === 0 && dice.chance(0.5)) ? 0 : 1;
      for (const side of [first, 1 - first]) {
        use(both[side], both[1 - side], dice);
        const fallen = [1 - side, side].find((each) => both[each].hp <= 0);
        if (fallen !== undefined) return { outcome: fallen === 1 ? "win" : "lose" };
      }
      for (const self of both) if (self.side.hasLeftovers) heal(self, Math.floor(self.side.maxHp / 16));
      return { both };
    },
  };
}
