import { expect, test } from "vitest";
import { sum } from "../../support.js";
import { game } from "./small-fights.js";

/** Worked by hand from the game's rules. */

const tap = { name: "Tap", range: "reliable", power: 0 };
const wall = { species: "rockitten", level: 50, moves: [tap] };
const start = (input) => game.firstPositions({ ...input, lead: 0 })[0].position;
const after = (input, position, choice) => game.outcomes({ ...input, position, choice });
const chanceOfFoe = (outcomes, move) => sum(outcomes.map(({ foe, chance }) => (foe.move === move ? chance : 0)));

test("Marion's Aardorn picks evenly among what is ready", () => {
  const input = { party: [{ ...wall, item: "horseshoe" }], trainer: "spyder_route2_marion" };
  const first = after(input, start(input), "move.0");
  const second = first.flatMap(({ position, chance }) =>
    after(input, position, "move.0").map((next) => ({ ...next, chance: chance * next.chance })),
  );
  for (const [move, later] of Object.entries({ Gnaw: 4 / 9, Evasion: 5 / 18, "Lick Lash": 5 / 18 })) {
    expect(chanceOfFoe(first, move)).toBeCloseTo(1 / 3, 12);
    expect(chanceOfFoe(second, move)).toBeCloseTo(later, 12);
  }
});

test("an Eyenemy dreamwalks only against a sleeper", () => {
  const wild = { species: "eyenemy", level: 31 };
  const awake = { party: [wall], wild };
  const outcomes = after(awake, start(awake), "move.0");
  for (const move of ["Glower", "Eyebite", "Breath"]) expect(chanceOfFoe(outcomes, move)).toBeCloseTo(1 / 3, 12);
  const asleep = { party: [{ ...wall, status: "noddingoff" }], wild };
  expect(chanceOfFoe(after(asleep, start(asleep), "wait"), "Dreamwalk")).toBeCloseTo(1 / 4, 12);
});

test("a technique does not recharge on the bench, and a replacement gets the round's drop", () => {
  const user = { ...wall, moves: [{ ...tap, name: "Slow", recharge: 3 }, tap] };
  // The foe deals 10 a round.
  const wild = { ...wall, level: 3, moves: [{ ...tap, power: 1 }] };
  function isReadyAfter(hp, choices) {
    const input = { party: [user, { ...wall, hp }], wild };
    const position = choices.reduce((at, choice) => after(input, at, choice)[0].position, start(input));
    return game.choices({ ...input, position }).some(({ id }) => id === "move.0");
  }
  const away = ["move.0", "switch.1", "move.0"];
  const awayAndBack = [...away, "switch.0"];
  // Switched back in round 4, it is ready in round 6.
  expect([isReadyAfter(99, awayAndBack), isReadyAfter(99, [...awayAndBack, "move.1"])]).toEqual([false, true]);
  // Sent in at the start of round 4, it is ready in round 5.
  expect([isReadyAfter(20, away), isReadyAfter(20, [...away, "move.1"])]).toEqual([false, true]);
});

test("a potion comes before a faster foe's blow, and a spiky leaver loses an eighth", () => {
  const hurt = { ...wall, level: 5, stats: { hp: 110 }, hp: 30, status: "spiky" };
  const wild = { ...wall, level: 35, moves: [{ ...tap, power: 1 }] };
  const input = { party: [hurt, { ...wall, hp: 100 }], wild, bag: { potion: 1 } };
  const hpAfter = (choice) =>
    after(input, start(input), choice).map(({ position }) => position.a.members.map(({ hp }) => hp));
  expect(hpAfter("potion.0")).toEqual([[38, 100]]);
  expect(hpAfter("switch.1")).toEqual([[17, 58]]);
});

test("a Die is rolled in the first round alone", () => {
  const holder = { ...wall, item: "die" };
  const input = { party: [holder, holder], wild: wall };
  const statusesIn = (outcomes, member) => outcomes.map(({ position }) => position.a.members[member].status).toSorted();
  expect(statusesIn(game.firstPositions({ ...input, lead: 0 }), 0)).toEqual(["enraged", "sniping"]);
  expect(statusesIn(after(input, start(input), "switch.1"), 1)).toEqual([undefined]);
});

test("Cloud Aether draws one type for both sides", () => {
  const input = { party: [{ ...wall, moves: ["Cloud Aether"] }], wild: wall };
  const outcomes = after(input, start(input), "move.0");
  expect(outcomes).toHaveLength(game.dex.types.all.length);
  for (const { position, chance } of outcomes) {
    expect(position.a.members[0].types).toEqual(position.b.members[0].types);
    expect(chance).toBeCloseTo(1 / outcomes.length, 12);
  }
});

test("Rockitten beats an Aardorn that plays at random 78.6% of the time", () => {
  const [a, b] = ["rockitten", "aardorn"].map((species) => ({ species, level: 15 }));
  const chanceBy = (own) => game.duel({ a, b, policy: { a: own, b: "random" }, effort: 0.2 }).win;
  expect(chanceBy("strongest")).toBeCloseTo(0.786, 3);
  expect(chanceBy("best")).toBeGreaterThan(0.7855);
});
