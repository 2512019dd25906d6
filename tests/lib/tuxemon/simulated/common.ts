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

/** Plays rounds until somebody falls. */
export function fightOut(a, b, playRound) {
  for (let turns = 1; turns <= turnLimit; turns++) {
    playRound(turns);
    if (a.hp > 0 && b.hp > 0) continue;
    if (a.hp === b.hp) return { outcome: "draw", turns };
    return { outcome: a.hp > 0 ? "win" : "lose", turns };
  }
  return { outcome: "unresolved", turns: turnLimit };
}
