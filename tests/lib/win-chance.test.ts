import { expect, test } from "vitest";
import { chanceExport } from "../../web/app/views/duel/chances.js";
import { duelSentence } from "../../web/app/views/duel/headline.js";
import { load } from "../../web/lib/index.js";
import { arenaOf } from "../../web/lib/tuxemon/lab/pairs.js";
import { favouriteOf, isSurelyOrdered, leadsSurely, loseRange, winBounds, winRange } from "../../web/lib/win-chance.js";

const chances = (win, lose, more = {}) => ({
  win,
  lose,
  draw: 0,
  unresolved: 1 - win - lose,
  gap: 0,
  turns: [],
  meanTurns: 5,
  advice: [],
  ...more,
});
const estimate = { win: 0.75, least: 0.7, most: 0.8, fights: 300 };

test.each([
  ["win", chances(0.6, 0), {}],
  ["lose", chances(0, 0.6), {}],
  ["even", chances(0.5, 0.5), {}],
  ["unsure", chances(0.4, 0.4), {}],
  ["win", chances(0.4, 0.1, { estimate }), {}],
  ["unsure", chances(0.4, 0.6, { gap: 0.2 }), { a: "best" }],
  ["lose", chances(0.4, 0.6, { gap: 0.2 }), { b: "best" }],
  ["unsure", chances(0.6, 0.4, { gap: 0.2 }), { a: "best", b: "best" }],
])("the favourite is %s for %j under %j", (side, given, policy) => expect(favouriteOf(given, policy)).toBe(side));

test("a gap widens the side that searches, and a sample caps the foe's wins", () => {
  expect(winBounds(chances(0.5, 0.5, { gap: 0.25 }), { a: "best" })).toEqual([0.5, 0.75]);
  expect(winBounds(chances(0.5, 0.5, { gap: 0.25 }), { b: "best" })).toEqual([0.25, 0.5]);
  expect(loseRange(chances(0.4, 0.1, { estimate }))).toEqual([0.1, expect.closeTo(0.3)]);
});

test("a ranking holds only where the bounds do not overlap", () => {
  const ranking = [
    [0.8, 0.9],
    [0.5, 0.7],
    [0.4, 0.6],
  ];
  expect([leadsSurely(ranking), leadsSurely(ranking, 2), isSurelyOrdered(ranking)]).toEqual([true, false, false]);
});

test("a line and an export give no figure and no length that is not known", () => {
  const open = chances(0, 0.25);
  expect(duelSentence(open)).toBe("You win 0–75%, length unknown");
  expect(chanceExport([open]).cells(open)).toEqual([null, 0, 75, null, 0, 25, 0, 75, null]);
  expect(duelSentence(chances(0.4, 0.1, { estimate }))).toBe("You win about 75% (sampled, 70–80%), length unknown");
  const wide = { ...estimate, least: 0.45, most: 0.85 };
  expect(duelSentence(chances(0.4, 0.1, { estimate: wide }))).toBe("You win 45–85% (sampled), length unknown");
});

test("the Lab scores the middle of the bounds, and doubts the gap too", () => {
  const scoreOf = (given) =>
    arenaOf({ duelSweep: () => [given] }, { level: 5, policy: "best", foePolicy: "best" }).duel({}, {});
  expect(scoreOf(chances(0.5, 0.25, { gap: 0.125 }))).toMatchObject({ wins: 0.625, doubt: 0.25 });
  // At worst 70% wins and 30% losses; at best 80% and 10%.
  expect(scoreOf(chances(0.4, 0.1, { estimate }))).toMatchObject({
    wins: expect.closeTo(0.775),
    doubt: expect.closeTo(0.075),
  });
});

const pokemon = await load("pokemon");

test("Kingambit against a random Blissey has an answer", () => {
  const result = pokemon.duel({
    a: {
      species: "Kingambit",
      item: "Leftovers",
      moves: ["Kowtow Cleave", "Iron Head", "Sucker Punch", "Swords Dance"],
    },
    b: { species: "Blissey", moves: ["Seismic Toss", "Soft-Boiled", "Calm Mind", "Thunder Wave"] },
    policy: { b: "random" },
  });
  const [least, most] = winRange(result);
  expect(most - least).toBeLessThan(0.1);
  expect(/sampled/.test(duelSentence(result))).toBe(result.unresolved > 0.01);
}, 60_000);

test("Dondozo against Alomomola, both random, states nothing that is not known", () => {
  const result = pokemon.duel({
    a: { species: "Dondozo", item: "Leftovers", moves: ["Liquidation", "Curse", "Rest", "Sleep Talk"] },
    b: { species: "Alomomola", item: "Leftovers", moves: ["Scald", "Wish", "Protect", "Flip Turn"] },
    policy: { a: "random", b: "random" },
    effort: 0.05,
  });
  expect(result.unresolved).toBeGreaterThan(0.05);
  expect(result.text).toMatch(/(about|under|over) \d+% of the time \(sampled\)\.$/);
  expect(duelSentence(result)).toMatch(/sampled, .*length unknown$/);
}, 60_000);
