import { startBattle } from "./battle.js";

/** Plays Z-Moves and Dynamax in @pkmn/sim. Each side uses its first move, and powers up on the first turn. */

export function startPowered(generation, duel, seed) {
  const battle = startBattle(generation, duel, seed);
  const monsters = [duel.a, duel.b];
  for (const [place, side] of battle.sides.entries()) side.active[0].gigantamax = Boolean(monsters[place].gigantamax);
  const choice = ({ zMove, dynamax, gigantamax }, side) => {
    if (zMove && !side.zMoveUsed) return "move 1 zmove";
    return battle.turn === 1 && (dynamax || gigantamax) ? "move 1 dynamax" : "move 1";
  };
  return { battle, playTurn: () => battle.makeChoices(choice(duel.a, battle.p1), choice(duel.b, battle.p2)) };
}

/** The HP that the first use takes, or null if it was critical. */
export function poweredDamage(generation, { attacker, defender, move, field }, seed) {
  const { protect, ...defenderSide } = field.defenderSide ?? {};
  // Max Strike leaves its user's HP alone, where a status move would become Max Guard.
  const answer = protect ? "Protect" : defender.dynamax ? "Pound" : "Splash";
  const duel = { a: { ...attacker, moves: [move] }, b: { ...defender, moves: [answer] } };
  const { battle, playTurn } = startPowered(generation, { ...duel, field: { ...field, defenderSide } }, seed);
  const [target] = battle.p2.pokemon;
  const before = target.hp * (defender.dynamax ? 2 : 1);
  playTurn();
  return battle.log.some((line) => line.startsWith("|-crit|p2")) ? null : before - target.hp;
}
