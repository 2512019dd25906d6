import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";

const bulbapedia = await load("dungeon");
const measured = await load("dungeon", { figures: "measured" });

const steps = (count) => ({ kind: "step", count });
const costOf = (rules, game, action, leader) => rules.belly({ game, ...leader, actions: [action] }).spent;
const lasts = (rules, game, leader) => rules.belly({ game, ...leader, actions: [steps(5000)] }).emptiesAt;

/** The Belly and its size after a meal, without the cost of the action. */
function afterEating(game, meal, leader) {
  const { belly, size } = measured.belly({
    game,
    costs: { action: 0 },
    ...leader,
    actions: [{ kind: "eat", ...meal }],
  });
  return [belly, size];
}

describe.each(["rescue-team", "explorers"])("%s", (game) => {
  test("100 Belly warns on 810 and 910 and empties on 1,000; 40 HP is gone on 1,039", () => {
    expect(measured.belly({ game, hp: 40, actions: [steps(2000)] })).toMatchObject({
      warningsAt: [810, 910],
      emptiesAt: 1000,
      faintsAt: 1039,
      actions: 1039,
      hp: 0,
      other: null,
    });
  });

  test.each([
    [{ item: "stamina-band" }, 1334],
    [{ energySaver: true }, 1334],
    [{ item: "Stamina Band", energySaver: true }, 2000],
    [{ item: "heal-ribbon" }, 500],
    [{ item: "munch-belt" }, 500],
    [{ item: "diet-ribbon" }, 500],
    [{ item: "heal-ribbon", energySaver: true }, 1000],
    [{ item: "tight-belt" }, null],
  ])("with %o it empties on action %s", (leader, action) => expect(lasts(measured, game, leader)).toBe(action));

  test("200 steps and five four-move links leave 59.5, or 64.5 by Bulbapedia", () => {
    const trip = { game, actions: [steps(200), { kind: "link", count: 5, moves: 4 }] };
    expect(measured.belly(trip)).toMatchObject({ spent: 40.5, belly: 59.5, shownBelly: 60, other: { belly: 64.5 } });
    expect(bulbapedia.belly(trip)).toMatchObject({ spent: 35.5, other: { figures: "measured", belly: 59.5 } });
  });

  test("links cost 1, 2 and 4 more, which no item changes", () => {
    const costs = (rules, leader) => [2, 3, 4].map((moves) => costOf(rules, game, { kind: "link", moves }, leader));
    expect(costs(measured)).toEqual([1.1, 2.1, 4.1]);
    expect(costs(bulbapedia)).toEqual([1.1, 2.1, 3.1]);
    expect(costs(measured, { item: "heal-ribbon" })).toEqual([1.2, 2.2, 4.2]);
    expect(costs(measured, { item: "tight-belt" })).toEqual([1, 2, 4]);
  });

  test("ten steps in walls cost 51, or 50 with a Tight Belt", () => {
    expect(costOf(measured, game, { kind: "wall", count: 10 })).toBe(51);
    expect(costOf(measured, game, { kind: "wall", count: 10 }, { item: "tight-belt" })).toBe(50);
  });

  test.each([
    ["apple", 20, [70, 100]],
    ["apple", 70, [100, 100]],
    ["apple", 99, [100, 100]],
    ["apple", 99.1, [105, 105]],
    ["apple", 99.5, [105, 105]],
    ["big-apple", 1, [100, 100]],
    ["big-apple", 100, [110, 110]],
    ["huge-apple", 20, [110, 110]],
    ["grimy-food", 20, [50, 100]],
    ["grimy-food", 100, [100, 100]],
    ["berry", 20, [25, 100]],
  ])("%s at %d gives %j", (food, belly, after) => expect(afterEating(game, { food }, { belly })).toEqual(after));

  test("the size stops at 200", () => {
    expect(afterEating(game, { food: "huge-apple" }, { size: 195 })).toEqual([200, 200]);
  });
});

test("in Explorers, a Munch Belt with Gluttony lasts 250 actions, and a Tight Belt outweighs Gluttony", () => {
  expect(lasts(measured, "explorers", { item: "munch-belt", gluttony: true })).toBe(250);
  expect(lasts(measured, "explorers", { item: "tight-belt", gluttony: true })).toBe(null);
});

test("foods of one game", () => {
  expect(afterEating("rescue-team", { food: "banana" }, { belly: 20 })).toEqual([70, 100]);
  expect(afterEating("rescue-team", { food: "chestnut" }, { belly: 20 })).toEqual([30, 100]);
  expect(afterEating("explorers", { food: "golden-apple" }, { belly: 20 })).toEqual([150, 150]);
  expect(afterEating("dx", { food: "oran-berry" }, { belly: 20 })).toEqual([22, 100]);
});

test("a Gummi adds both types in Rescue Team, and takes the better in Explorers", () => {
  const restored = (game, ...matches) => afterEating(game, { food: "gummi", matches }, { belly: 1 })[0] - 1;
  const matches = ["same", "super-effective", "neutral", "resisted", "no-effect"];
  expect(matches.map((match) => restored("rescue-team", match))).toEqual([60, 30, 25, 20, 5]);
  expect(matches.map((match) => restored("explorers", match))).toEqual([30, 20, 15, 10, 5]);
  expect(restored("rescue-team", "resisted", "same")).toBe(80);
  expect(restored("explorers", "resisted", "same")).toBe(30);
});

test.each([{ gluttony: true }, { survivalist: true }, { gluttony: true, survivalist: true }])(
  "%o adds a tenth to a meal, rounded up",
  (skills) => {
    expect(afterEating("explorers", { food: "apple" }, { belly: 10, ...skills })[0]).toBe(65);
    expect(afterEating("explorers", { food: "berry" }, { belly: 10, ...skills })[0]).toBe(16);
  },
);

describe("Super", () => {
  test("100 Belly empties on action 667, or 700 by Bulbapedia, or 1,334 with the looplet", () => {
    expect(lasts(measured, "super")).toBe(667);
    expect(lasts(bulbapedia, "super")).toBe(700);
    expect(lasts(measured, "super", { item: "big-belly-looplet" })).toBe(1334);
  });

  test("100 steps, four pushes and two Alliances leave 76.46, or 77.71 by Bulbapedia", () => {
    const trip = { game: "super", actions: [steps(100), { kind: "push", count: 4 }, { kind: "alliance", count: 2 }] };
    expect(measured.belly(trip).belly).toBe(76.46);
    expect(bulbapedia.belly(trip).belly).toBe(544 / 7);
    expect(bulbapedia.belly(trip).text).toBe("Belly 77.71 of 100 after 106 actions.");
    expect(bulbapedia.belly(trip).notes[0]).toBe("By the measured figures: Belly 76.46 of 100 after 106 actions.");
  });

  test("an empty Belly takes 40 HP in 14 steps", () => {
    expect(measured.belly({ game: "super", belly: 0, hp: 40, actions: [steps(50)] }).faintsAt).toBe(14);
  });

  test("costs in 200ths", () => {
    const units = (action, leader) => costOf(measured, "super", { ...action, count: 200 }, leader);
    const byEmeras = (item) => [0, 1, 2, 3, 4, 5, 6].map((emeras) => units({ kind: "step" }, { item, emeras }));
    const looplet = { item: "big-belly-looplet" };
    expect(byEmeras("none")).toEqual([30, 15, 12, 10, 9, 7, 7]);
    expect(byEmeras(looplet.item)).toEqual([15, 7, 6, 5, 4, 3, 3]);
    const walls = [{}, { emeras: 1 }, looplet, { ...looplet, emeras: 1 }].map((gear) => units({ kind: "wall" }, gear));
    expect(walls).toEqual([1000, 500, 500, 250]);
    expect(units({ kind: "deflect" })).toBe(1000);
    expect(units({ kind: "alliance", participants: 3 })).toBe(1890);
  });
});

test.each(["super", "dx"])("700 steps at 1/7 leave exactly 0 in %s", (game) => {
  const oneByOne = [...Array(400).fill(steps(1)), steps(300)];
  expect(bulbapedia.belly({ game, actions: oneByOne })).toMatchObject({ belly: 0, emptiesAt: 700, hpLost: 0 });
  expect(bulbapedia.belly({ game, actions: [steps(699)] })).toMatchObject({ belly: 1 / 7, emptiesAt: null });
});

test.each([
  ["gates", 1000],
  ["dx", 700],
])("%s empties on action %d, then loses 1 HP an action", (game, emptiesAt) => {
  const trip = measured.belly({ game, hp: 40, actions: [steps(emptiesAt + 10)] });
  expect(trip).toMatchObject({ emptiesAt, hp: 30, warningsAt: [], shownBelly: null });
});

describe("movement speed", () => {
  test("two boosts and paralysis are stage 2, so 20 steps take 10 turns and 2 Belly", () => {
    const pace = measured.speed({ boosts: 2, paralysed: true, steps: 20 });
    expect(pace).toMatchObject({ stage: 2, actionsPerTurn: 2, turns: 10, other: null });
    expect(costOf(measured, "rescue-team", steps(20))).toBe(2);
  });

  test.each([
    [{ drops: 5 }, 0, 0.5, 24],
    [{}, 1, 1, 12],
    [{ otherBoosts: 1 }, 2, 2, 6],
    [{ baseStage: 2, boosts: 3, drops: 2 }, 3, 3, 4],
    [{ boosts: 5 }, 4, 4, 3],
  ])("%o is stage %d", (haste, stage, actionsPerTurn, turns) => {
    expect(bulbapedia.speed({ ...haste, steps: 12 })).toMatchObject({ stage, actionsPerTurn, turns });
  });

  test("an attack ends the turn by the code, but not by Bulbapedia", () => {
    // Step, attack | attack | item | step, wait, wait.
    const route = [steps(1), { kind: "attack", count: 2 }, { kind: "item" }, steps(1), { kind: "wait", count: 2 }];
    expect(measured.speed({ boosts: 2, route })).toMatchObject({ turns: 4, other: { turns: 3 } });
  });

  test.each([
    [255, 254, "attacker"],
    [10, 90, "defender"],
    [50, 50, "neither"],
  ])("Speed %d against %d favours %s, with no percentage", (attacker, defender, favours) => {
    const edge = bulbapedia.accuracyEdge({ attacker, defender });
    expect(edge.favours).toBe(favours);
    expect(JSON.stringify(edge)).not.toMatch(/\d/);
  });
});
