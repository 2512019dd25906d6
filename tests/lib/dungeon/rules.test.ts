import { describe, expect, test } from "vitest";
import { pointAt } from "../../../web/lib/dungeon/points.js";
import { load } from "../../../web/lib/index.js";
import { admit } from "../../../web/link/admit.js";
import { openDungeonLink } from "../../../web/link/dungeon/format.js";
import { withDefaults } from "../../../web/link/format.js";
import { parseLink } from "../../../web/link/scenario.js";
import { fc, refusal } from "../support.js";

const rules = await load("dungeon");
const measured = await load("dungeon", { figures: "measured" });
const steps = (count) => ({ kind: "step", count });

test("a trip of a million steps has a small result, in plain JSON", () => {
  const trip = rules.belly({ game: "rescue-team", actions: [steps(1_000_000)] });
  expect(trip.points.map(({ action, belly, hpLost }) => [action, belly, hpLost])).toEqual([
    [0, 100, 0],
    [999, 0.1, 0],
    [1000, 0, 1],
    [1_000_000, 0, 999_001],
  ]);
  expect(JSON.stringify(trip).length).toBeLessThan(1000);
  expect(JSON.parse(JSON.stringify(trip))).toStrictEqual(trip);
});

test("what an empty Belly forbids is left out", () => {
  const actions = [{ kind: "link", count: 3 }, { kind: "run", count: 4 }, steps(2)];
  const trip = { game: "rescue-team", belly: 1, hp: 20, actions };
  expect(rules.belly(trip)).toMatchObject({ leftOut: [2, 4, 0], hp: 17, forbiddenWhenEmpty: ["run", "link"] });
  expect(measured.belly(trip)).toMatchObject({ leftOut: [0, 4, 0], hp: 15, forbiddenWhenEmpty: ["run"] });
  expect(rules.belly({ game: "super", actions: [] }).forbiddenWhenEmpty).toEqual(["run", "link", "alliance"]);
});

describe("against a loop over every action", () => {
  const one = 7000n;
  // biome-ignore lint/complexity/useMathMinMax: Math.min takes no BigInt
  const least = (a, b) => (a < b ? a : b);
  const roundedUp = (belly) => (belly + one - 1n) / one;
  const foods = { apple: [50n, 5n], "big-apple": [100n, 10n], berry: [5n, 0n] };

  function costOf(game, isMeasured, { kind, moves, participants }) {
    if (game === "super") {
      if (kind === "push") return isMeasured ? 3920n : 3500n;
      if (kind === "alliance") return BigInt(participants) * (isMeasured ? 22_050n : 21_000n);
      return kind === "wall" ? 5n * one : isMeasured ? 1050n : 1000n;
    }
    if (kind === "link") return 700n + one * (moves === 4 && isMeasured ? 4n : BigInt(moves - 1));
    return kind === "wall" ? 700n + 5n * one : 700n;
  }

  function walk({ game, hp, belly: start, actions }, isMeasured) {
    let [belly, size] = [BigInt(start) * one, 100n * one];
    const trip = { hp, actions: 0, emptiesAt: start === 0 ? 0 : null, faintsAt: null, warningsAt: [] };
    const history = [[belly, hp]];
    for (const action of actions.flatMap((leg) => Array(leg.count).fill(leg))) {
      const needsBelly = action.kind === "run" || (!isMeasured && ["link", "alliance"].includes(action.kind));
      if (trip.hp === 0 || (belly === 0n && needsBelly)) continue;
      if (action.kind === "eat") {
        const [restores, raises] = foods[action.food];
        const grows = raises > 0n && roundedUp(belly) === roundedUp(size);
        if (grows) size = least(size + raises * one, 200n * one);
        belly = grows ? size : least(size, belly + restores * one);
      }
      const before = belly;
      belly -= least(belly, costOf(game, isMeasured, action));
      trip.actions += 1;
      for (const limit of game === "super" ? [] : [20n, 10n]) {
        if (roundedUp(before) >= limit && roundedUp(belly) < limit) trip.warningsAt.push(trip.actions);
      }
      if (belly === 0n) trip.emptiesAt ??= trip.actions;
      if (game === "super" ? before === 0n : belly === 0n) trip.hp = Math.max(0, trip.hp - (game === "super" ? 3 : 1));
      if (trip.hp === 0) trip.faintsAt = trip.actions;
      history.push([belly, trip.hp]);
    }
    const points = history.map(([left, hp]) => ({ belly: Number(left) / 7000, hp }));
    return { trip: { ...trip, belly: Number(belly) / 7000, size: Number(size / one) }, points };
  }

  const between = (min, max) => fc.integer({ min, max });
  const leg = (kinds, most, more) => fc.record({ kind: fc.constantFrom(...kinds), count: between(0, most), ...more });
  const tripIn = (game, ...legs) =>
    fc.record({
      game: fc.constant(game),
      hp: between(1, 400),
      belly: between(0, 100),
      actions: fc.array(fc.oneof(leg(["step", "run", "attack"], 500), leg(["push", "wall"], 8), ...legs)),
    });
  const trips = fc.oneof(
    tripIn(
      "explorers",
      leg(["link"], 12, { moves: between(2, 4) }),
      leg(["eat"], 3, { food: fc.constantFrom(...Object.keys(foods)) }),
    ),
    tripIn("super", leg(["alliance"], 6, { participants: between(1, 4) })),
  );

  test("the result and the chart's points agree", () => {
    const agrees = (input, isMeasured) => {
      const { trip, points } = walk(input, isMeasured);
      const result = (isMeasured ? measured : rules).belly(input);
      expect(result).toMatchObject(trip);
      for (const point of result.points) expect(point).toMatchObject(points[point.action]);
      const isOffTheLine = ({ belly, hp }, action) => {
        const read = pointAt(result.points, action);
        return Math.abs(read.belly - belly) > 1e-9 || input.hp - read.hpLost !== hp;
      };
      expect(points.findIndex(isOffTheLine)).toBe(-1);
    };
    fc.assert(fc.property(trips, fc.boolean(), agrees), { numRuns: 400 });
  });
});

describe("food for a walk", () => {
  test.each([
    [999, 0],
    [1000, 1],
    [1498, 1],
    [1499, 2],
    [2000, 3],
  ])("%d steps need %d Apples, as each gives 499 more", (count, meals) => {
    expect(rules.food({ game: "rescue-team", steps: count, food: "apple" }).meals).toBe(meals);
  });

  test("the figures may differ by a meal", () => {
    const needed = rules.food({ game: "super", steps: 690, restores: 50 });
    expect(needed).toMatchObject({ meals: 0, shortfall: 0, other: { meals: 1, cost: 103.5, shortfall: 3.5 } });
  });

  test("a food that gives no more than eating takes cannot keep up", () => {
    expect(rules.food({ game: "explorers", steps: 2000, restores: 0.1 }).meals).toBe(null);
  });
});

describe("notes", () => {
  const notesOf = (game, actions, leader) => measured.belly({ game, actions, ...leader }).notes.join("\n");
  const meal = { kind: "eat", restores: 50, raises: 20 };

  test("a trip with nothing in doubt has none", () => expect(notesOf("rescue-team", [steps(100)])).toBe(""));

  test.each([
    [/no hunger/, ["gates", [steps(10)]], ["dx", [steps(10)]]],
    [/rounded 0.15/, ["dx", [steps(7)]], ["dx", [steps(7)], { costs: { action: 0.15 } }]],
    [/whole costs/, ["super", [{ kind: "push" }]], ["super", [steps(10)]]],
    [/whole costs/, ["super", [steps(800), { kind: "push" }]], ["super", [steps(800), { kind: "push" }], { hp: 9 }]],
    [/HP regained/, ["explorers", [steps(1000)]], ["explorers", [steps(999)]]],
    [/cost no HP/, ["dx", [steps(700)]], ["explorers", [steps(1000)]]],
    [/rounds the Belly/, ["dx", [steps(8)]], ["dx", [steps(7)]]],
    [/taken as 200/, ["dx", [meal], { size: 190 }], ["super", [meal], { size: 190 }]],
    [/no such check/, ["rescue-team", [{ kind: "link" }], { belly: 0 }], ["rescue-team", [{ kind: "link" }]]],
  ])("%s shows only where it applies", (note, touched, untouched) => {
    expect(notesOf(...touched)).toMatch(note);
    expect(notesOf(...untouched)).not.toMatch(note);
  });
});

describe("refusals", () => {
  test.each([
    ["costs.link", { game: "dx", actions: [{ kind: "link" }] }],
    ["costs.push", { game: "gates", actions: [{ kind: "push" }] }],
    ["costs.wall", { game: "dx", actions: [{ kind: "wall" }] }],
    ["actions.1.restores", { game: "super", actions: [steps(1), { kind: "eat", food: "apple" }] }],
    ["actions.0.kind", { actions: [{ kind: "alliance" }] }],
    ["actions.0.count", { actions: [steps(1.5)] }],
    ["actions.0.count", { actions: [{ kind: "eat", count: 101 }] }],
    ["actions.0.moves", { actions: [{ kind: "step", moves: 2 }] }],
    ["actions.0.matches", { actions: [{ kind: "eat", food: "gummi" }] }],
    ["actions", { actions: [steps(100_000_000), steps(1)] }],
    ["game", { game: "blazing" }],
    ["belly", { belly: 101 }],
    ["hp", { hp: Number.NaN }],
    ["item", { game: "dx", item: "tight-belt" }],
    ["gluttony", { gluttony: true }],
    ["costs.step", { costs: { step: 1 } }],
    ["level", { level: 5 }],
  ])("name %s", (field, input) => {
    expect(refusal(() => rules.belly({ game: "rescue-team", actions: [], ...input })).field).toBe(field);
  });

  test("of the other calls name their fields too", async () => {
    expect(refusal(() => rules.food({ game: "dx", steps: 10 })).field).toBe("restores");
    expect(refusal(() => rules.speed({ boosts: 6 })).field).toBe("boosts");
    expect(refusal(() => rules.speed({ steps: 1, route: [] })).field).toBe("steps");
    expect(refusal(() => rules.accuracyEdge({ attacker: 256, defender: 1 })).field).toBe("attacker");
    await expect(load("dungeon", { figures: "mine" })).rejects.toMatchObject({ field: "figures" });
  });
});

describe("links", async () => {
  const link = await openDungeonLink();
  const opened = (text) => admit(link, parseLink(text));

  test.each([
    ["actions=step:200,link:5:4,eat:1:berry", 69.4],
    ["belly=1&actions=Eat:1:Gummi:same:Super Effective", 90.9],
    ["game=dx&belly=10&costs.action=1&costs.link=2&actions=link,eat:1:apple:30", 36],
    ["game=Super&figures=Measured&actions=alliance:2:3&a=Belly&view=stats", 81.1],
  ])("%s leaves %d", (text, belly) => {
    const { scenario, rejected } = opened(text);
    expect(rejected).toEqual([]);
    expect(link.belly(withDefaults(link, scenario)).belly).toBe(belly);
  });

  test("a missing figure is no mistake, and a mistake names its leg", () => {
    expect(opened("game=dx&actions=link:1:2").rejected).toEqual([]);
    expect(opened("actions=step:5,step:5:5").rejected).toMatchObject([{ field: "actions.1.surplus" }]);
    expect(opened("actions=link:1:9").rejected).toMatchObject([
      { field: "actions.0.moves", figures: { least: 2, most: 4 } },
    ]);
  });
});
