import { describe, expect, test } from "vitest";
import { sum } from "../../support.js";
import { fixedPlayer, isReplacing } from "../simulated/common.js";
import { everyWay } from "../simulated/dice.js";
import { positionOf } from "../simulated/game.js";
import { faultsOf, tolerance } from "./judge.js";
import { asDuel, fightOf, game, invented, odd, party, real, solvedFights, someBag } from "./small-fights.js";
import { valueIteration } from "./value-iteration.js";

const effort = 0.02;
const anyOf = (dice) => dice.pick([real, odd, invented]);

function challengeOf(dice, least, most) {
  const make = anyOf(dice);
  return { party: party(dice, make, least, most), wild: { ...make(dice), ivs: {} }, lead: 0 };
}

const kinds = {
  "a win": (dice) => challengeOf(dice, 2, 3),
  "a win with a bag": (dice) => ({ ...challengeOf(dice, 1, 2), bag: someBag(dice) }),
  "a win with a revive"(dice) {
    const challenge = challengeOf(dice, 1, 1);
    return { ...challenge, party: [...challenge.party, { ...invented(dice), hp: 0 }], bag: { revive: 1 } };
  },
  "nobody fainting": (dice) => ({
    ...challengeOf(dice, 2, 2),
    goal: "nobody-faints",
    bag: { potion: dice.between(0, 1) },
  }),
  "a catch"(dice) {
    const bag = { tuxeball: dice.between(1, 2), tuxeball_noble: dice.between(0, 1) };
    return { party: party(dice, odd, 1, 2), wild: { ...real(dice), ivs: {} }, lead: 0, goal: "catch", bag };
  },
};

const sortedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const textOf = (position) => JSON.stringify(position, sortedKeys);

/** The chance of each ending, and of each position at which the player next has a choice. */
function ownOutcomes(fight, state, choice) {
  function play(dice) {
    const foe = fixedPlayer(fight, 1, "random", dice);
    let next = fight.step(state, [choice, foe(state)], dice);
    while (!next.outcome && isReplacing(next) && fight.choices(next, 0).length === 1) {
      next = fight.step(next, [fight.choices(next, 0)[0], foe(next)], dice);
    }
    return next.outcome ?? textOf(positionOf(next));
  }
  return totals(everyWay(play).map(({ result, chance }) => [result, chance]));
}

function totals(entries) {
  const chances = {};
  for (const [key, chance] of entries) chances[key] = (chances[key] ?? 0) + chance;
  return Object.fromEntries(Object.keys(chances).map((key) => [key, Number(chances[key].toFixed(9))]));
}

describe.each(Object.keys(kinds))("a challenge for %s", (name) => {
  let cached: ReturnType<typeof solvedFights>;
  const fights = () => {
    cached ??= solvedFights(game, Object.keys(kinds).indexOf(name), 15, kinds[name]);
    return cached;
  };

  test("agrees with a plain value iteration", () => {
    const faults = fights().flatMap(({ input, truth }) => faultsOf(game.challenge({ ...input, effort }), truth, input));
    expect(faults).toEqual([]);
  });

  test("has the choices and outcomes that the tests' own rules list", () => {
    for (const { input, fight, truth } of fights()) {
      for (const state of truth.states.filter((_, place) => place % 12 === 0)) {
        if (isReplacing(state) && fight.choices(state, 0).length === 1) continue;
        const asked = { ...input, position: positionOf(state) };
        const ids = game.choices(asked).map(({ id }) => id);
        expect(ids.toSorted(), JSON.stringify(asked)).toEqual(fight.choices(state, 0).toSorted());
        for (const choice of ids) {
          const outcomes = game.outcomes({ ...asked, choice });
          expect(sum(outcomes.map(({ chance }) => chance))).toBeCloseTo(1, 9);
          const found = totals(outcomes.map(({ ending, position, chance }) => [ending ?? textOf(position), chance]));
          expect(found, JSON.stringify({ ...asked, choice })).toEqual(ownOutcomes(fight, state, choice));
        }
      }
    }
  });

  test("is worth the mean of the positions that its advice leads to", () => {
    const settled = fights().filter(({ truth }) => truth.most - truth.least < tolerance / 10);
    for (const { input } of settled.slice(0, settled.length / 3)) {
      const [{ position }] = game.firstPositions(input);
      const { win, advice } = game.challenge({ ...input, position, effort });
      const worth = (next) =>
        next.ending ? Number(next.ending === "win") : game.challenge({ ...input, position: next.position, effort }).win;
      const outcomes = game.outcomes({ ...input, position, choice: advice[0].id });
      expect(Math.abs(sum(outcomes.map((next) => next.chance * worth(next))) - win)).toBeLessThan(tolerance);
    }
  });
});

test("each lead has its own true chance, and the best is advised", () => {
  for (const { input } of solvedFights(game, 9, 10, (dice) => challengeOf(dice, 2, 2))) {
    const result = game.challenge({ ...input, lead: undefined, effort });
    for (const { member, win, unresolved } of result.leads) {
      const duel = asDuel({ ...input, lead: member });
      const truth = valueIteration(fightOf(game, duel), duel.policy, 2000);
      expect(Math.abs(win - truth.least), JSON.stringify(input)).toBeLessThan(tolerance + unresolved);
      expect(result.win).toBeGreaterThan(truth.least - tolerance);
    }
    expect(result.leads.map(({ member }) => member).toSorted()).toEqual([0, 1]);
    expect(result.lead.member).toBe(result.leads[0].member);
  }
});
