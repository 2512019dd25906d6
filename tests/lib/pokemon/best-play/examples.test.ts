import { describe, expect, test } from "vitest";
import { load } from "../../../../web/lib/index.js";

const rules = await load("pokemon");
const policy = { a: "best", b: "best" };
const near = (value) => expect.closeTo(value, 6);
const byId = (advice, key) => Object.fromEntries(advice.map((each) => [each.id, each[key]]));
const codes = ({ remarks }) => remarks.map(({ code }) => code);

/** A Normal type that takes no critical hits. `blow` deals it 73 to 86, or 144 to 170 after a Swords Dance. */
const plain = (hp, spe, moves, more = {}) => ({
  species: "Snorlax",
  ability: "Battle Armor",
  stats: { hp, atk: 100, def: 100, spe },
  moves,
  ...more,
});
const blow = { name: "Blow", category: "physical", power: 100, pp: 40 };

describe("when to set up, against 100 HP a turn", () => {
  const against = (own, foe) => ({ a: plain(own, 200, [blow, "Swords Dance"]), b: plain(foe, 100, ["Seismic Toss"]) });

  test("with three turns, 280 HP falls to a dance and two blows (288 or more), and not to three blows (258)", () => {
    const result = rules.duel({ ...against(250, 280), policy });
    expect(result).toMatchObject({ win: 1, gap: 0, unresolved: 0, meanTurns: near(3) });
    expect(result.advice[0]).toMatchObject({ text: "Use Swords Dance", share: 1 });
    expect(byId(result.advice, "win")).toEqual({ "move.0": 0, "move.1": 1 });
    expect(rules.duel(against(250, 280)).win).toBe(0);
  });

  test("with two turns, 146 HP falls to any two blows, and survives the lowest roll after a dance", () => {
    const { advice } = rules.duel({ ...against(150, 146), policy: { a: "best" } });
    expect(advice[0].id).toBe("move.0");
    expect(byId(advice, "win")).toEqual({ "move.0": 1, "move.1": near(15 / 16) });
  });
});

// Any hit ends it. Sucker Punch beats an attack, a plain attack beats a wait, and a wait costs Sucker Punch a use.
// So with n uses V(n) = 1 / (2 − V(n − 1)) from V(0) = 0, which is n / (n + 1). That is also how often to punch.
test.each([
  ["8 PP", 8, "Sucker Punch", {}],
  ["8 PP under Pressure", 4, "Sucker Punch", { ability: "Pressure" }],
  ["32 PP", 32, { from: "Sucker Punch", pp: 20 }, {}],
])("the Sucker Punch guessing game with %s", (_, uses, punch, more) => {
  const result = rules.duel({ a: plain(1, 100, [punch, blow]), b: plain(1, 200, [blow, "Splash"], more), policy });
  const [value, rest] = [near(uses / (uses + 1)), near(1 / (uses + 1))];
  expect(result).toMatchObject({ win: value, gap: 0, unresolved: near(0) });
  expect(byId(result.advice, "share")).toEqual({ "move.0": value, "move.1": rest });
  expect(byId(result.foeAdvice, "share")).toEqual({ "move.0": rest, "move.1": value });
});

// With so little effort, each side's moves share one count of PP. A search that lost track of it would find a sure win.
test.each([0.001, 0.003, 0.01])("the guessing game with 16 PP keeps its value in bounds at effort %d", (effort) => {
  const a = plain(1, 100, [{ from: "Sucker Punch", pp: 10 }, blow]);
  const { win, unresolved, gap } = rules.duel({ a, b: plain(1, 200, [blow, "Splash"]), policy, effort });
  expect(win - gap).toBeLessThanOrEqual(16 / 17 + 1e-6);
  expect(win + unresolved + gap).toBeGreaterThanOrEqual(16 / 17 - 1e-6);
});

// It moves first and lives to move six times, but a copied move has 5 PP, and Struggle deals under 100.
test.each([
  [500, 1],
  [600, 0],
])("Imposter chooses among its foe's moves, against %i HP", (hp, win) => {
  const a = plain(550, 1, ["Transform"], { species: "Ditto", ability: "Imposter", item: "Choice Scarf" });
  const result = rules.duel({ a, b: plain(hp, 100, ["Splash", "Seismic Toss"]), policy });
  expect(result).toMatchObject({ win, gap: 0, unresolved: 0 });
  expect(result.advice.find(({ text }) => text === "Use Seismic Toss")).toMatchObject({ id: "move.1", win });
  expect(codes(result)).not.toContain("partlyModelled");
});

describe("Terastallizing", () => {
  const ghost = plain(1, 100, [blow], { teraType: "ghost" });

  test("is closed to an Ogerpon that has transformed", () => {
    const a = { species: "Ogerpon", ability: "Imposter", teraType: "grass", hp: 1, moves: ["Tackle"] };
    const { advice } = rules.duel({ a, b: plain(1, 100, ["Tackle"]), policy });
    expect(advice.map(({ id }) => id)).toEqual(["move.0"]);
  });

  test("is a choice of best play alone", () => {
    const duel = { a: ghost, b: plain(1, 200, ["Tackle"]) };
    const best = rules.duel({ ...duel, policy: { a: "best" } });
    expect(best.advice).toMatchObject([
      { id: "tera.0", text: "Terastallize to Ghost and use Blow", share: 1, win: 1 },
      { id: "move.0", share: 0, win: 0 },
    ]);
    const fixed = rules.duel(duel);
    expect([fixed.win, codes(fixed).includes("teraUnused"), codes(best).includes("teraUnused")]).toEqual([
      0,
      true,
      false,
    ]);
  });

  test("is a coin toss against a foe that can hit either type, but not both", () => {
    const result = rules.duel({ a: ghost, b: plain(1, 200, ["Tackle", "Shadow Claw"]), policy });
    expect(result.win).toEqual(near(0.5));
    expect(byId(result.advice, "share")).toEqual({ "move.0": near(0.5), "tera.0": near(0.5) });
  });

  test("can wait for its turn, and cannot be undone", () => {
    const against = (order) => rules.duel({ a: ghost, b: plain(100, 200, order), policy: { a: "best", b: order } });
    expect(byId(against(["Shadow Claw", "Tackle"]).advice, "win")).toEqual({ "move.0": 1, "tera.0": 0 });
    expect(against(["Tackle", "Shadow Claw"]).win).toBe(0);
  });

  test("is not offered to a monster that has done it", () => {
    const { advice } = rules.duel({ a: { ...ghost, tera: "fire" }, b: plain(1, 200, ["Tackle"]), policy });
    expect(advice).toMatchObject([{ id: "move.0", win: 0 }]);
  });
});

// With one move each there is nothing to choose, so the search's tables must give what the grids give.
test.each([
  ["Garchomp", "Scale Shot", "Life Orb", "Ferrothorn", "Gyro Ball", "Rocky Helmet"],
  ["Typhlosion", "Eruption", "Shell Bell", "Dragonite", "Dragon Claw", "Sitrus Berry"],
  ["Conkeldurr", "Drain Punch", "Flame Orb", "Staraptor", "Double-Edge", "Focus Sash"],
  ["Jirachi", "Iron Head", "Leftovers", "Clefable", "Flamethrower", "Leftovers"],
])("%s's %s, searched, is as under a fixed policy", (...names) => {
  const [a, b] = [0, 3].map((at) => ({ species: names[at], level: 50, moves: [names[at + 1]], item: names[at + 2] }));
  const [searched, fixed] = [rules.duel({ a, b, policy }), rules.duel({ a, b })];
  expect(searched.unresolved).toBeLessThan(1e-3);
  expect(Math.abs(searched.win - fixed.win)).toBeLessThanOrEqual(searched.unresolved + fixed.unresolved + 1e-9);
  expect(searched.meanTurns).toBeCloseTo(fixed.meanTurns, 1);
});

test("a fight too long for the search gives an estimate, and says so", () => {
  const result = rules.duel({
    a: {
      species: "Kingambit",
      item: "Leftovers",
      moves: ["Kowtow Cleave", "Iron Head", "Sucker Punch", "Swords Dance"],
    },
    b: { species: "Blissey", moves: ["Seismic Toss", "Soft-Boiled", "Calm Mind", "Thunder Wave"] },
    policy: { a: "random", b: "best" },
    effort: 0.001,
  });
  expect(result.unresolved).toBeGreaterThan(0.01);
  expect(codes(result)).toContain("sampled");
  expect(result.estimate.least).toBeGreaterThanOrEqual(result.win);
  expect(result.estimate.most).toBeLessThanOrEqual(result.win + result.unresolved + 1e-12);
});
