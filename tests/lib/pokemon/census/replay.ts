import { toID } from "@pkmn/sim";
import { withTera } from "#core/pokemon";
import { unwrap } from "../../../../web/lib/core.js";
import { encodeField, encodeMonster, encodeMove, encodeRules } from "../../../../web/lib/pokemon/encoder.js";
import { inDuel } from "../../../../web/lib/pokemon/in-duel.js";
import { duelNotes } from "../../../../web/lib/pokemon/words/duel-notes.js";
import { startBattle } from "../simulated/battle.js";

/** Plays one staging in both engines with the same luck: every chance comes off, with low rolls and no lucky crits. */

const stagedStats = ["atk", "def", "spa", "spd", "spe", "accuracy", "evasion"];
const statuses = { burn: "brn", paralysis: "par", poison: "psn", badPoison: "tox", sleep: "slp", freeze: "frz" };
const sum = (hp, status, stages, holdsItem, substitute) =>
  `${hp} HP ${status} [${stagedStats.map((stat) => stages[stat])}]${holdsItem ? " item" : ""}` +
  `${substitute ? ` substitute ${substitute}` : ""}`;

const movesOf = ({ plan }) => [...new Set(plan)];
const turnsOf = ({ a, b }) =>
  Array.from({ length: Math.max(a.plan.length, b.plan.length) }, (_, turn) =>
    [a, b].map(({ plan }) => plan[turn % plan.length]),
  );

const isFirstMove = (battle) => battle.turn === 1 && battle.queue.willMove(battle.p2.active[0]);

function pinLuck(battle, seen) {
  let striker: unknown;
  const { getDamage } = battle.actions;
  battle.actions.getDamage = (source, ...rest) => {
    striker = source;
    const damage = getDamage.call(battle.actions, source, ...rest);
    striker = undefined;
    return damage;
  };
  const { runEvent } = battle;
  battle.runEvent = (name, target, ...rest) => {
    const result = runEvent.call(battle, name, target, ...rest);
    if (name === "ModifySecondaries" && target?.hp)
      for (const { chance = 100 } of result) seen.chances.add(chance / 100);
    return result;
  };
  battle.randomChance = (numerator, denominator) => {
    const isCritical = striker && numerator === 1;
    // Up to generation 6 it tosses for getting past confusion, and not for being hurt by it.
    if (battle.gen <= 6 && battle.effect.id === "confusion") {
      seen.chances.add(1 - numerator / denominator);
      return false;
    }
    // We do not toss for a status that cannot be given.
    if (numerator === 3 && denominator === 10 && battle.getAllActive().some(({ status }) => status)) return true;
    // Nor for Focus Band, unless the hit would knock out.
    if (!isCritical && numerator === 1 && denominator === 10) return true;
    if (!isCritical && numerator < denominator) seen.tosses.push(numerator / denominator);
    if (!isCritical) seen.chances.add(numerator / denominator);
    else if (striker === battle.p1.active[0] && isFirstMove(battle)) seen.critical ??= 1 / denominator;
    return isCritical ? denominator === 1 : numerator > 0;
  };
  // The 16 rolls count down from the highest, and binding lasts 5 or 6 of the simulator's turns.
  battle.random = (from, to) => (to === undefined ? (from === 16 ? 15 : 0) : from === 5 ? 6 : from);
  battle.sample = (items) => (typeof items[0] === "number" ? items.at(-1) : items[0]);
  battle.prng.shuffle = () => {};
}

function choiceOf(side, wanted) {
  const [pokemon] = side.active;
  const ready = pokemon.getMoves().filter(({ disabled }) => !disabled);
  if (pokemon.getLockedMove() || ready.length === 0) return "move 1";
  return `move ${(ready.find(({ id }) => id === toID(wanted)) ?? ready[0]).id}`;
}

/** Undefined if a side cannot have the status that it is staged with. */
export function theirReplay(generation, staging) {
  const seen = { turns: [], chances: new Set(), tosses: [], critical: undefined };
  const [a, b] = [staging.a, staging.b].map((side) => ({ ...side, moves: movesOf(side) }));
  const battle = startBattle(generation, { a, b, field: staging.field }, 0, (fresh) => pinLuck(fresh, seen));
  const look = () =>
    battle.sides
      .map(({ pokemon: [{ hp, status, boosts, item, volatiles }] }) =>
        sum(hp, status, boosts, item, volatiles.substitute?.hp),
      )
      .join(" | ");
  if ([a, b].some(({ status }, place) => status && !battle.sides[place].pokemon[0].status)) return undefined;
  const teraOf = (side) => (side === battle.p1 && battle.turn === (a.tera ? 1 : a.teraTurn) ? " terastallize" : "");
  for (const moves of turnsOf(staging)) {
    if (battle.ended) break;
    battle.makeChoices(...battle.sides.map((side, place) => choiceOf(side, moves[place]) + teraOf(side)));
    seen.turns.push(battle.ended ? `${battle.winner} wins` : look());
  }
  return {
    ...seen,
    tosses: a.countsTosses && seen.tosses,
    chances: [...seen.chances].filter((chance) => chance > 0 && chance < 1),
  };
}

const zeros = (keys) => Object.fromEntries(keys.map((key) => [key, 0]));

/** The staging as the library's own checked input, or undefined if it uses what the generation lacks. */
export function entrantsOf({ dex }, staging) {
  const sides = [staging.a, staging.b].map((side) => {
    const { species, ability, item, evs, stages } = side;
    const found = {
      species: dex.species.find(species),
      ability: dex.abilities.find(ability),
      ...(item && { item: dex.items.find(item) }),
    };
    const moves = movesOf(side).map((name) => dex.moves.find(name));
    if (![...Object.values(found), ...moves].every(Boolean)) return undefined;
    const tables = {
      evs: { ...zeros(["hp", ...stagedStats.slice(0, 5)]), ...evs },
      stages: { ...zeros(stagedStats), ...stages },
    };
    return { monster: inDuel(dex, { ...side, ...found, ...tables }), moves };
  });
  return sides.every(Boolean) && !(staging.field.terrain && dex.generation < 6) ? sides : undefined;
}

export const notesOn = (entrants, generation) => duelNotes(entrants, {}, generation).map(({ text }) => text);

export function ourReplay(core, generation, staging, entrants) {
  const rules = encodeRules([generation, "mainSeries"]);
  const field = encodeField(staging.field);
  const sides = entrants.map(({ monster, moves }) => ({
    monster: encodeMonster(monster),
    moves: moves.map(encodeMove),
  }));
  const orders = turnsOf(staging).map(([a, b]) => [movesOf(staging.a).indexOf(a), movesOf(staging.b).indexOf(b)]);
  if (staging.a.teraTurn) orders[staging.a.teraTurn - 1][0] += withTera;
  const { turns, chances } = unwrap(core.replay({ rules, sides, field }, orders));
  const [attacker, defender] = sides.map(({ monster }) => monster);
  const { criticalChance, isFixed } = unwrap(
    core.working({ rules, attacker, defender, move: sides[0].moves[0], field, assume: {} }),
  );
  const look = (both) =>
    both
      .map(({ hp, status, stages, holdsItem, substituteHp }) =>
        sum(hp, statuses[status] ?? "", stages, holdsItem, substituteHp),
      )
      .join(" | ");
  const fallen = (both) => both.map(({ hp }) => hp === 0);
  return {
    turns: turns.slice(1).map((both) => (fallen(both).includes(true) ? winsOf(fallen(both)) : look(both))),
    chances,
    critical: isFixed ? 0 : criticalChance,
  };
}

/** Who wins when both fall is held by the directed duels. */
const winsOf = ([a, b]) => (a && b ? "both fall" : `${a ? "b" : "a"} wins`);

/** The first thing in which two replays differ, if any. */
export function differenceOf(theirs, ours) {
  const isSame = (line, turn) =>
    line === ours.turns[turn] || (ours.turns[turn] === "both fall" && line.endsWith("wins"));
  const turn = theirs.turns.findIndex((line, at) => !isSame(line, at));
  if (turn >= 0) return `turn ${turn + 1}: ${theirs.turns[turn]}, but ours ${ours.turns[turn]}`;
  const odd = theirs.chances.find((chance) => !ours.chances.some((own) => Math.abs(own - chance) < 1e-9));
  if (odd) return `a chance of ${odd} that we lack`;
  const timesIn = (tosses, chance) => tosses.filter((each) => Math.abs(each - chance) < 1e-9).length;
  const uneven = theirs.tosses?.find((chance) => timesIn(theirs.tosses, chance) !== timesIn(ours.chances, chance));
  if (uneven) return `a chance of ${uneven} that we toss more or less often`;
  const isOff = theirs.critical && ours.critical && Math.abs(theirs.critical - ours.critical) > 1e-9;
  return isOff ? `critical hits: ${theirs.critical}, but ours ${ours.critical}` : undefined;
}
