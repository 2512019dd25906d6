import { expect, test } from "vitest";
import { study } from "../../../web/lib/tuxemon/lab/index.js";
import { wilson } from "../../../web/lib/tuxemon/lab/interval.js";
import { formatDuration, secondsFor, timed } from "../../../web/lib/tuxemon/lab/pace.js";
import { leaderSentence, outlierSentence } from "../../../web/lib/tuxemon/lab/report.js";

/** A toy game whose species are 0, 1, 2 and so on. The seed renames them, which reseats the ring. */
function toy(count, duel, seed = 0) {
  const groups = ["even", "odd"].map((slug) => ({ slug, name: slug }));
  const all = Array.from({ length: count }, (_, index) => {
    const shape = groups[index % 2].slug;
    return { slug: `${index} of ${seed}`, name: `${index}`, shape, types: [shape] };
  });
  const asked = [];
  return {
    asked,
    dex: { species: { all }, shapes: { all: groups }, types: { all: groups } },
    duelSweep({ a, species, policy }) {
      const pair = [a.species, species[0]].map((slug) => Number.parseInt(slug, 10));
      asked.push(pair.join());
      const { win, unresolved = 0 } = duel(...pair, policy);
      return [{ win, lose: 1 - win - unresolved, draw: 0, unresolved, gap: 0, turns: [1 - unresolved], meanTurns: 1 }];
    },
  };
}

const surveyOf = (rules, input) => [...study(rules, { level: 5, levelPairs: 0, ...input })].at(-1).survey;

/** Bell-shaped strengths, a cycle as of types, and a quirk of each pair: most duels are all but decided. */
function lopsided(a, b) {
  const strength = (index) => Math.sin(index * 1.7) + Math.sin(index * 2.9) + Math.sin(index * 0.61);
  const lead = strength(a) - strength(b) + 1.5 * Math.sin((a - b) * 1.3) + 2 * Math.sin((a - b) * a * b);
  return { win: 1 / (1 + Math.exp(-3 * lead)) };
}

function trueRates(count, duel, policy) {
  const everyone = [...Array(count).keys()];
  return everyone.map(
    (a) => everyone.reduce((sum, b) => sum + (a === b ? 0 : duel(a, b, policy).win), 0) / (count - 1),
  );
}

test("Wilson's interval for 8 of 10 is the textbook's", () => {
  const { least, most } = wilson(0.8, 1 / 10);
  expect([least, most]).toEqual([expect.closeTo(0.49, 3), expect.closeTo(0.943, 3)]);
});

test.each([1, 2, 3])("a quick run finds both ends in a tenth of the duels, and its ranges hold (seed %i)", (seed) => {
  const rules = toy(400, lopsided, seed);
  const { species } = surveyOf(rules, { size: "quick", levelPairs: undefined });
  const truth = trueRates(400, lopsided);
  const order = [...truth.keys()].sort((a, b) => truth[b] - truth[a]);
  const found = (sought, rows) => rows.filter(({ name }) => sought.includes(Number(name))).length;
  expect(rules.asked.length).toBeLessThanOrEqual((400 * 399) / 2 / 10);
  expect(found(order.slice(0, 10), species.slice(0, 20))).toBeGreaterThanOrEqual(8);
  expect(found(order.slice(-10), species.slice(-20))).toBeGreaterThanOrEqual(8);
  const held = species.filter(({ name, least, most }) => least <= truth[name] && truth[name] <= most);
  expect(held.length / 400).toBeGreaterThan(0.92);
});

test("the race is repeatable, and leaves every other table as the fair sample made it", () => {
  const [fair, raced, again] = [0, 300, 300].map((focus) => surveyOf(toy(60, lopsided), { pairs: 240, focus }));
  expect(raced).toEqual(again);
  for (const key of ["shapes", "types", "turns", "longest", "pairs"]) expect(raced[key]).toEqual(fair[key]);
  const samples = ({ species }) => Object.fromEntries(species.map(({ name, sample }) => [name, sample]));
  expect(samples(raced)).toEqual(samples(fair));
});

test.each([
  [12, "strongest", 66],
  [13, "strongest", 78],
  [12, "random", 132],
])("a race of %i against %s foes ends on the exact table, in %i duels", (count, foePolicy, duels) => {
  const duel = (a, b, policy) => ({ win: lopsided(a, b).win ** (policy.a === policy.b ? 1 : 0.3) });
  const truth = trueRates(count, duel, { a: "strongest", b: foePolicy });
  for (const sizes of [{ pairs: 2, focus: 1000 }, {}]) {
    const rules = toy(count, duel);
    const { species } = surveyOf(rules, { ...sizes, foePolicy });
    expect([rules.asked.length, new Set(rules.asked).size, species.length]).toEqual([duels, duels, count]);
    for (const [index, { name, winRate, least, most, bestPlace, worstPlace }] of species.entries()) {
      for (const figure of [winRate, least, most]) expect(figure).toBeCloseTo(truth[name], 9);
      expect([bestPlace, worstPlace]).toEqual([index + 1, index + 1]);
    }
  }
});

/** Species 0 beats everyone, and the rest are equals. */
const champion = (a, b) => ({ win: a === 0 ? 1 : b === 0 ? 0 : 0.5 });

test("an outlier is named, or ruled out, only when the ranges allow it", () => {
  const early = surveyOf(toy(40, champion), { pairs: 40 });
  expect(early.outliers).toEqual([]);
  expect(early.species[0].winRate).toBeLessThan(1);
  expect(outlierSentence(early)).toMatch(/^None can be told yet/);
  expect(leaderSentence(early)).toMatch(/^Any of 40/);
  expect(leaderSentence(surveyOf(toy(40, champion), { pairs: 5 }))).toMatch(/^The strongest cannot be told yet/);

  const whole = surveyOf(toy(40, champion), {});
  expect(whole).toMatchObject({ outliers: [{ name: "0", winRate: 1 }], undecided: 0 });
  expect(leaderSentence(whole)).toBe("The strongest is 0.");
  const equals = toy(40, () => ({ win: 0.5 }));
  expect(outlierSentence(surveyOf(equals, {}))).toMatch(/^No win rate is/);
});

test("what is unresolved widens even the whole table's ranges", () => {
  const stalling = toy(4, (a, b) => ({ win: a < b ? 0.4 : 0, unresolved: 0.6 }));
  const { species, undecided } = surveyOf(stalling, {});
  expect(species[0]).toMatchObject({ name: "0", least: expect.closeTo(0.4), most: expect.closeTo(1), worstPlace: 4 });
  expect(undecided).toBe(4);
});

test("the forecast follows the measured pace", () => {
  const clock = [0, 100, 400];
  const paces = [...timed([{ done: 20 }, { done: 40 }], () => clock.shift())].map(({ pace }) => pace);
  expect(paces).toEqual([0.005, 0.01]);
  expect(secondsFor("quick", 84_255, 0.01)).toBeCloseTo(84.25);
  expect([1, 33, 84, 1440, 9000].map(formatDuration)).toEqual([
    "a few seconds",
    "about 35 seconds",
    "about 1 minute",
    "about 24 minutes",
    "about 3 hours",
  ]);
});
