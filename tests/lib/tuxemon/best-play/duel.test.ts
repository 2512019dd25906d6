import { describe, expect, test } from "vitest";
import { sum } from "../../support.js";
import { isReplacing } from "../simulated/common.js";
import { positionOf } from "../simulated/game.js";
import { faultsOf, worthOf } from "./judge.js";
import { matrixValue, pureValue } from "./matrix-game.js";
import { design, frail, game, invented, odd, party, real, solvedFights } from "./small-fights.js";

const effort = 0.02;
const policies = {
  "a's best reply": (dice) => ({ a: "best", b: dice.pick(["random", "strongest"]) }),
  "b's best reply": (dice) => ({ a: dice.pick(["random", "strongest"]), b: "best" }),
  "the equilibrium": () => ({ a: "best", b: "best" }),
};

const lone = (make) => (dice) => ({ a: make(dice), b: make(dice) });
function teams(make) {
  return (dice) => {
    const [two, other] = [party(dice, make, 2), party(dice, make, 1, 2)];
    return dice.chance(0.5) ? { a: two, b: other } : { a: other, b: two };
  };
}

test("the tests' own matrix solver gives the textbook values", () => {
  const rows = (text) => text.split("; ").map((row) => row.split(" ").map(Number));
  expect(matrixValue(rows("0.9 0.2; 0.3 0.6"))).toBeCloseTo(0.48, 12);
  expect(matrixValue(rows("0.5 0 1; 1 0.5 0; 0 1 0.5"))).toBeCloseTo(0.5, 12);
  expect(matrixValue(rows("0.8 0 1 0.4; 0 0.8 1 0.4; 0.1 0.1 1 0.1"))).toBeCloseTo(0.4, 12);
});

describe.each([
  ["real monsters", game, lone(real), 20],
  ["monsters with odd techniques", game, lone(odd), 15],
  ["real teams", game, teams(real), 8],
  ["teams with odd techniques", game, teams(odd), 10],
  ["invented teams", game, teams(invented), 15],
  ["the design's monsters", design, lone(frail), 10],
  ["the design's teams", design, teams(frail), 8],
])("%s agree with a plain value iteration", (_, rules, make, count) => {
  test.each(Object.keys(policies))("on %s", (name) => {
    const seed = Object.keys(policies).indexOf(name);
    const fights = solvedFights(rules, seed, count, (dice) => ({ ...make(dice), policy: policies[name](dice) }));
    expect(fights.flatMap(({ input, truth }) => faultsOf(rules.duel({ ...input, effort }), truth, input))).toEqual([]);
    // Any value fits a fight that may never end.
    expect(sum(fights.map(({ truth }) => truth.most - truth.least)) / fights.length).toBeLessThan(0.25);
  });
});

test("equilibria that must mix are found, and are advised as mixes", () => {
  const make = (dice) => ({
    a: party(dice, invented, 2),
    b: party(dice, invented, 2),
    policy: { a: "best", b: "best" },
  });
  const mixed = solvedFights(game, 4, 20, make).flatMap(({ input, truth }) =>
    truth.states
      .filter((state) => !isReplacing(state))
      .map((state) => ({ input: { ...input, position: positionOf(state) }, truth: truth.at(state) }))
      .filter(({ truth: { least, first } }) => least > pureValue(first.most) + 0.002)
      .slice(0, 4),
  );
  expect(mixed.length).toBeGreaterThan(10);
  for (const { input, truth } of mixed) {
    const result = game.duel({ ...input, effort });
    expect(faultsOf(result, truth, input)).toEqual([]);
    expect(result.advice.filter(({ share }) => share > 0).length).toBeGreaterThan(1);
  }
});

test.each(Object.keys(policies))("with next to no effort, the bounds on %s hold the truth", (name) => {
  const make = (dice) => ({
    a: party(dice, invented, 2, 3),
    b: party(dice, invented, 2),
    policy: policies[name](dice),
  });
  let loose = 0;
  for (const { input, truth } of solvedFights(game, 5, 4, make, 250)) {
    for (const little of [0.0001, 0.0005]) {
      const result = game.duel({ ...input, effort: little });
      const [least, most] = worthOf(result);
      expect(least - result.gap, JSON.stringify(input)).toBeLessThanOrEqual(truth.most + 1e-6);
      expect(most + result.gap, JSON.stringify(input)).toBeGreaterThanOrEqual(truth.least - 1e-6);
      if (result.gap + result.unresolved > 0.01) loose++;
    }
  }
  expect(loose).toBeGreaterThan(0);
});
