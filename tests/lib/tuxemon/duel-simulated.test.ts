import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { sum } from "../support.js";
import { simulator } from "./simulated/common.js";
import { disagreements } from "./simulated/compare.js";
import { designFight } from "./simulated/design.js";
import { seededDice } from "./simulated/dice.js";
import { gameFight } from "./simulated/game.js";

const game = await load("tuxemon");
const design = (await load("tuxemon-design")).withOptions({ damageDivisor: 20 });

/** Raise it for a sharper and slower comparison. */
const battles = Number(process.env.DUEL_BATTLES ?? 600);

function expectAgreement(rules, duels) {
  const fightOf = rules === game ? gameFight : designFight;
  const faults = [];
  let unresolved = 0;
  duels.forEach((duel, seed) => {
    const exact = rules.duel(duel);
    unresolved += exact.unresolved;
    expect(exact.win + exact.lose + exact.draw + exact.unresolved).toBeCloseTo(1, 9);
    expect(sum(exact.turns) + exact.unresolved).toBeCloseTo(1, 9);
    const found = disagreements(exact, simulator(fightOf(rules, duel), duel.policy), battles, seed);
    if (found.length > 0) faults.push(`${JSON.stringify(duel)} ${found.slice(0, 2).join("; ")}`);
  });
  expect(faults).toEqual([]);
  // Whatever is unresolved agrees with anything.
  expect(unresolved / duels.length).toBeLessThan(0.1);
}

/** Real species of about one level, so that most fights could go either way. */
function randomPairs(rules, seed, count, vary = () => ({}), topLevel = 97) {
  const dice = seededDice(seed);
  return Array.from({ length: count }, (_, index) => {
    const level = dice.between(2, topLevel);
    const [a, b] = [0, 1].map(() => {
      const monster = { species: dice.pick(rules.dex.species.all).slug, level: level + dice.between(0, 3) };
      return { ...monster, ...vary(dice, rules.profile(monster), index) };
    });
    return { a, b };
  });
}

const someStages = (dice) =>
  Object.fromEntries(["melee", "armour", "ranged", "dodge", "speed"].map((stat) => [stat, dice.between(-1, 1)]));
const someHp = (dice, { hp }) => dice.between(Math.ceil(hp / 2), hp);

describe.each([
  ["tuxemon", game],
  ["tuxemon-design", design],
])("%s agrees with simulated battles", (_, rules) => {
  test("on random real pairs", () => expectAgreement(rules, randomPairs(rules, 1, 250)));

  test("with moves in order", () => {
    const dice = seededDice(2);
    const order = (monster) =>
      Array.from({ length: dice.between(1, 4) }, () => dice.pick(rules.profile(monster).moves));
    const ordered = ({ a, b }) => ({ a, b, policy: { a: order(a), b: dice.chance(0.5) ? order(b) : "strongest" } });
    expectAgreement(rules, randomPairs(rules, 3, 30).map(ordered));
  });

  test("with random moves", () => {
    const short = randomPairs(rules, 4, 15, (_dice, { hp }) => ({ hp: Math.ceil(hp / 3) }));
    expectAgreement(
      rules,
      short.map((pair) => ({ ...pair, policy: { a: "random", b: "random" } })),
    );
  });

  test("with stages and wounds", () => {
    const vary = (dice, profile) => ({ stages: someStages(dice), hp: someHp(dice, profile) });
    expectAgreement(rules, randomPairs(rules, 5, 30, vary));
  });
});

test("tuxemon-design agrees with simulated battles as printed", () => {
  const printed = design.withOptions({ damageDivisor: 1 });
  expectAgreement(printed, randomPairs(printed, 6, 40, undefined, 6));
});

describe("tuxemon agrees with simulated battles", () => {
  const { moves, statuses, items } = game.dex;

  test("under every status", () => {
    const all = statuses.all.filter(({ effects }) => effects.length > 0);
    const vary = (dice, profile, index) => ({
      status: dice.chance(0.7) ? all[index % all.length].slug : undefined,
      hp: someHp(dice, profile),
    });
    const withStatus = ({ a, b }, index) => ({ a: { ...a, status: all[index % all.length].slug }, b });
    expectAgreement(game, randomPairs(game, 7, 2 * all.length, vary, 40).map(withStatus));
  });

  test("with every held item", () => {
    const held = items.all.filter(({ kind }) => kind === "held");
    const pairs = randomPairs(game, 8, held.length, (_dice, _profile, index) => ({ item: held[index].slug }), 40);
    expectAgreement(game, pairs);
  });

  test("with every effect that a technique has", () => {
    const byEffect = new Map(moves.all.flatMap((move) => move.effects.map((effect) => [effect.join(), move.name])));
    const chosen = [...new Set([...byEffect.values(), "Dreamwalk"])];
    const directed = ({ a, b }, index) => {
      const order = [...new Set([chosen[index], ...game.profile(a).moves.slice(-2)])];
      return { a: { ...a, moves: order }, b, policy: { a: order } };
    };
    expectAgreement(game, randomPairs(game, 9, chosen.length, undefined, 40).map(directed));
  });
});
