/** What the two simulators share. Neither uses any of the solver's code. */

export const turnLimit = 100;

export function typeProduct(dex, attacking, defending) {
  let product = 1;
  for (const attack of attacking) {
    for (const defence of defending) product *= dex.types.find(attack).against[defence] ?? 1;
  }
  return product;
}

/** The attacker's stat and the defender's, by range. */
export const opposedStats = {
  melee: ["melee", "armour"],
  touch: ["melee", "dodge"],
  ranged: ["ranged", "dodge"],
  reach: ["ranged", "armour"],
};

/** A policy as a function of the ready slots, of which there must be one. A slot has a `move`. */
export function chooser(policy, dice) {
  let place = 0;
  return (ready, worth) => {
    if (policy === "random") return dice.pick(ready);
    for (let tried = 0; Array.isArray(policy) && tried < policy.length; tried++) {
      const wanted = policy[place++ % policy.length];
      const slot = ready.find(({ move }) => move.name === wanted);
      if (slot) return slot;
    }
    const worths = ready.map(({ move }) => worth(move));
    const best = Math.max(...worths);
    return ready[worths.findIndex((each) => each > best - 1e-9)];
  };
}

/** The record of a technique that is named, or else invented. */
export function techniqueOf(dex, move) {
  if (typeof move === "string") return dex.moves.find(move);
  const plain = { accuracy: 1, recharge: 0, speed: 0, types: [], target: ["enemy_monster"], effects: [["damage"]] };
  return { ...plain, ...move };
}

export const techniquesOf = (rules, monster) =>
  (monster.moves ?? rules.profile(monster).moves).map((move) => techniqueOf(rules.dex, move));

export const speciesOf = (dex, { species }) => (typeof species === "string" ? dex.species.find(species) : species);

export const activeOf = ({ members, active }) => members[active];

/** The choices that send in each of the living on the bench. */
export const switchesOf = ({ members, active }) =>
  members.flatMap(({ hp }, place) => (hp > 0 && place !== active ? [`switch.${place}`] : []));

export const isReplacing = ({ sides }) => sides.some((side) => activeOf(side).hp === 0);

export function outcomeOf(sides) {
  const [aStands, bStands] = sides.map(({ members }) => members.some(({ hp }) => hp > 0));
  if (aStands) return bStands ? undefined : "win";
  return bStands ? "lose" : "draw";
}

/**
 * A fight, under either rules, is an object with:
 * - `start(dice)` and `step(state, choices, dice)`, which give a new state, with an `outcome` once it is over;
 * - `choices(state, side)`, as the API's ids with the moves first, or `["wait"]`;
 * - `slots(state, side)`, the active monster's; `worth(state, side, move)`; and `key(state)`.
 *
 * This gives a side's choice under a fixed policy. It is a function where an order must wait to see whether it stands.
 */
export function fixedPlayer(fight, side, policy, dice) {
  const choose = chooser(policy, dice);
  return (state) => {
    const choices = fight.choices(state, side);
    if (!choices[0].startsWith("move.")) return choices[0];
    const slots = fight.slots(state, side).map(({ move }, place) => ({ move, id: `move.${place}` }));
    const ready = slots.filter(({ id }) => choices.includes(id));
    const chosen = () => choose(ready, (move) => fight.worth(state, side, move)).id;
    return Array.isArray(policy) ? chosen : chosen();
  };
}

/** Plays until a party is down. Each of `players` gives its side's choice in a state. */
export function fightOut(fight, players, dice, limit = turnLimit) {
  let state = fight.start(dice);
  let turns = 0;
  while (!state.outcome) {
    if (!isReplacing(state) && ++turns > limit) return { outcome: "unresolved", turns: limit };
    const choices = players.map((player) => player(state));
    // Copying is the slow part, and only a choice that is still open looks back at the old state.
    const mayReuse = choices.every((choice) => typeof choice === "string");
    state = fight.step(state, choices, dice, mayReuse);
  }
  return { outcome: state.outcome, turns };
}

/** Returns a function that plays one battle under fixed policies. */
export const simulator =
  (fight, policy = {}, limit = turnLimit) =>
  (dice) =>
    fightOut(fight, [fixedPlayer(fight, 0, policy.a, dice), fixedPlayer(fight, 1, policy.b, dice)], dice, limit);
