import { describe, expect, test } from "vitest";
import { fightOut, fixedPlayer, simulator } from "../simulated/common.js";
import { disagreements } from "../simulated/compare.js";
import { seededDice } from "../simulated/dice.js";
import { positionOf } from "../simulated/game.js";
import { tolerance, worthOf } from "./judge.js";
import { design, fightOf, game, invented, odd, party, real, scale, solvedFights, someBag } from "./small-fights.js";

const effort = 0.005;
const battles = 1500;
const cases = (seed, count, make) => {
  const dice = seededDice(seed);
  return Array.from({ length: count * scale }, () => make(dice));
};

/** A player that asks `adviceAt(position)` once for each position, and follows it. */
function advisedPlayer(fight, side, adviceAt, dice, known) {
  return (state) => {
    const choices = fight.choices(state, side);
    if (choices.length === 1) return choices[0];
    const key = side + fight.key(state);
    if (!known.has(key)) known.set(key, adviceAt(positionOf(state)));
    const advice = known.get(key);
    return advice[dice.draw(advice.map(({ share }) => share))].id;
  };
}

/** Equally good plays may differ in length and in how they fail, so only wins are compared. */
function expectWinsAsSaid(result, input, fight, players) {
  const winsAlone = (dice) => {
    const { outcome, turns } = fightOut(fight, players(dice), dice);
    return { outcome: outcome === "win" || (outcome === "draw" && dice.chance(0.5)) ? "win" : "lose", turns };
  };
  const [win] = worthOf(result);
  const said = { win, lose: 1 - win - result.unresolved, draw: 0, unresolved: result.unresolved };
  expect(disagreements(said, winsAlone, battles, 1), JSON.stringify(input)).toEqual([]);
}

describe("the advice, played out, wins as often as it says", () => {
  test("in a challenge with a bag", () => {
    const make = (dice) => {
      const kind = dice.pick([real, odd, invented]);
      return { party: party(dice, kind, 2), wild: { ...kind(dice), ivs: {} }, bag: someBag(dice), lead: 0 };
    };
    for (const { input, fight } of solvedFights(game, 1, 8, make, 200)) {
      const known = new Map();
      const adviceAt = (position) => game.challenge({ ...input, position, effort }).advice;
      expectWinsAsSaid(game.challenge({ ...input, effort }), input, fight, (dice) => [
        advisedPlayer(fight, 0, adviceAt, dice, known),
        fixedPlayer(fight, 1, "random", dice),
      ]);
    }
  });

  test("when both teams follow theirs", () => {
    const policy = { a: "best", b: "best" };
    const make = (dice) => ({ a: party(dice, invented, 2), b: party(dice, invented, 2), policy });
    for (const { input, fight } of solvedFights(game, 2, 6, make)) {
      const known = new Map();
      const adviceAt = (side) => (position) => game.duel({ ...input, position, effort })[["advice", "foeAdvice"][side]];
      expectWinsAsSaid(game.duel({ ...input, effort }), input, fight, (dice) =>
        [0, 1].map((side) => advisedPlayer(fight, side, adviceAt(side), dice, known)),
      );
    }
  });
});

describe.each([
  ["tuxemon", game, (dice) => (dice.chance(0.5) ? odd(dice) : real(dice))],
  ["tuxemon-design", design, (dice) => real(dice, design)],
])("parties of %s", (_, rules, member) => {
  const teams = (dice) => ({ a: party(dice, member, 2, 3), b: party(dice, member, 2, 3) });
  const fixed = (dice) => dice.pick(["random", "strongest"]);

  test("under fixed policies agree with simulated battles", () => {
    for (const input of cases(3, 25, (dice) => ({ ...teams(dice), policy: { a: fixed(dice), b: fixed(dice) } }))) {
      const play = simulator(fightOf(rules, input), input.policy);
      expect(disagreements(rules.duel({ ...input, effort: 0.02 }), play, 400, 1), JSON.stringify(input)).toEqual([]);
    }
  });

  test("never do worse by best play than by a fixed policy", () => {
    for (const { a, b, foe } of cases(4, 10, (dice) => ({ ...teams(dice), foe: fixed(dice) }))) {
      const best = rules.duel({ a, b, policy: { a: "best", b: foe }, effort });
      for (const own of ["random", "strongest", a[0].moves.toReversed()]) {
        const [least] = worthOf(rules.duel({ a, b, policy: { a: own, b: foe }, effort }));
        const slack = tolerance + (best.isFinal ? 0 : best.gap);
        expect(worthOf(best)[1] + slack, JSON.stringify({ a, b, own, foe })).toBeGreaterThan(least);
      }
    }
  });
});

test("an estimate covers the truth about 19 times in 20", () => {
  const fights = 300;
  const make = (dice) => ({ a: party(dice, real, 4), b: party(dice, real, 4), policy: { a: "random", b: "random" } });
  const covered = cases(5, 12, make).flatMap((input, seed) => {
    const { estimate } = game.duel({ ...input, effort: 0.0001, seed });
    if (!estimate) return [];
    const play = simulator(fightOf(game, input), input.policy);
    const dice = seededDice(seed);
    const seen = Array.from({ length: fights }, () => play(dice)).filter(({ outcome }) => outcome === "win").length;
    // One standard error of the simulated figure.
    const slack = 0.5 / Math.sqrt(fights);
    return [seen / fights > estimate.least - slack && seen / fights < estimate.most + slack];
  });
  expect(covered.length).toBeGreaterThan(5);
  expect(covered.filter(Boolean).length / covered.length).toBeGreaterThan(0.8);
});
