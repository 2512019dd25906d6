import { expect, test } from "vitest";
import { load } from "../../../../web/lib/index.js";
import { faultsOf } from "../../tuxemon/best-play/judge.js";
import { valueIteration } from "../../tuxemon/best-play/value-iteration.js";
import { seededDice } from "../../tuxemon/simulated/dice.js";
import { monsterOf, randomSide, smallDuel } from "./small-duel.js";

const rules = await load("pokemon");
const fights = 12 * Number(process.env.BEST_PLAY_SCALE ?? 1);
const mostStates = 800;

test.each([
  [1, { a: "best", b: "best" }],
  [2, { a: "best", b: "random" }],
  [3, { a: "random", b: "best" }],
])("seed %i: %o agrees with a plain value iteration", { timeout: 10_000 * fights }, (seed, policy) => {
  const dice = seededDice(seed);
  const faults = [];
  const values = [];
  while (values.length < fights) {
    const sides = [randomSide(dice), randomSide(dice)];
    const truth = valueIteration(smallDuel(sides, policy), policy, mostStates);
    if (!truth) continue;
    const input = { a: monsterOf(sides[0]), b: monsterOf(sides[1]), policy };
    faults.push(...faultsOf(rules.duel(input), truth, input));
    values.push(truth.least);
  }
  expect(faults).toEqual([]);
  expect(values.filter((value) => value > 0.01 && value < 0.99).length).toBeGreaterThan(1);
});
