import { load } from "../../../../web/lib/index.js";
import { designFight } from "../simulated/design.js";
import { seededDice } from "../simulated/dice.js";
import { gameFight } from "../simulated/game.js";
import { valueIteration } from "./value-iteration.js";

/** Seeded fights that are small enough to list. */

export const game = await load("tuxemon");
export const design = (await load("tuxemon-design")).withOptions({ damageDivisor: 20 });

/** Raise it for more fights, and a slower run. */
export const scale = Number(process.env.BEST_PLAY_SCALE ?? 1);

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const ranges = ["melee", "touch", "ranged", "reach"];
const triangle = ["fire", "water", "wood"];
const statuses = game.dex.statuses.all.filter(({ effects }) => effects.length > 0).map(({ slug }) => slug);
const teamStatuses = ["spiky", "harpooned", "lifeleech", "lifegift", "grabbed", "stuck", "festering", "lockdown"];
const someStatus = (dice) => dice.pick(dice.chance(0.5) ? teamStatuses : statuses);

/** A real species with little HP, and one to three of its techniques. */
export function real(dice, rules = game) {
  const monster = { species: dice.pick(rules.dex.species.all).slug, level: dice.between(20, 26) };
  const { moves, stats } = rules.profile(monster);
  const known = [...new Set(times(dice.between(2, 3), () => dice.pick(moves)))];
  return { ...monster, moves: known, hp: Math.ceil(stats.hp * (0.1 + 0.4 * dice.uniform())) };
}

/** The same, with any technique, and perhaps a status or a held item. */
export function odd(dice) {
  const monster = real(dice);
  const unusual = game.dex.moves.all.filter(({ sort, effects }) => sort !== "meta" && effects.join() !== "damage");
  return {
    ...monster,
    moves: [...new Set([monster.moves[0], dice.pick(unusual).name])],
    status: dice.chance(0.5) ? someStatus(dice) : undefined,
    item: dice.chance(0.15) ? dice.pick(["die", "alban_nut", "horseshoe"].filter(game.dex.items.find)) : undefined,
  };
}

/** Types that beat one another in a ring, and a technique that may miss, which makes for guessing games and cycles. */
export function invented(dice) {
  const technique = (index) => ({
    name: `Blow ${index}`,
    range: dice.pick(ranges),
    types: [dice.pick(triangle)],
    power: dice.pick([1, 2]),
    accuracy: dice.pick([0.5, 0.7, 0.9]),
    potency: 0.5,
    speed: dice.between(-1, 1),
    recharge: dice.chance(0.15) ? 2 : 0,
    effects: dice.chance(0.15) ? [["damage"], ["give", someStatus(dice), "enemy_monster"]] : [["damage"]],
  });
  const stats = { hp: 80, melee: 50, armour: 50, ranged: 50, dodge: 50, speed: dice.pick([40, 50]) };
  const species = { shape: "hunter", types: [dice.pick(triangle)] };
  return { species, level: 33, stats, hp: dice.pick([20, 40, 40, 60]), moves: times(dice.between(1, 2), technique) };
}

/** For the design rules, where every roll is a state of its own. */
export function frail(dice) {
  const { species, moves } = real(dice, design);
  return { species, level: dice.between(2, 3), moves, hp: dice.between(2, 6) };
}

export const party = (dice, make, least, most = least) => times(dice.between(least, most), () => make(dice));

export function someBag(dice) {
  const items = [
    "potion",
    "potion",
    "super_potion",
    "cureall",
    "restoration",
    "boost_melee",
    "boost_speed",
    "fire_berry",
  ];
  return Object.fromEntries(times(dice.between(1, 2), () => [dice.pick(items), 1]));
}

export const fightOf = (rules, input) => (rules === game ? gameFight : designFight)(rules, input);

/** A challenge by a wild monster, as the simulator takes it. */
export function asDuel({ party: a, wild, goal = "win", ...rest }) {
  return { ...rest, a, b: wild, goal, policy: { a: "best", b: "random" } };
}

/** So many fights from `make(dice)` that can be listed, each with its true value. Few are foregone conclusions. */
export function solvedFights(rules, seed, count, make, mostStates = 120) {
  const dice = seededDice(seed);
  const found = [];
  while (found.length < count * scale) {
    const input = make(dice);
    const duel = input.party ? asDuel(input) : input;
    const fight = fightOf(rules, duel);
    const truth = valueIteration(fight, duel.policy, mostStates);
    if (!truth || ((truth.most < 0.001 || truth.least > 0.999) && dice.chance(0.7))) continue;
    found.push({ input, fight, truth });
  }
  return found;
}
