import { describe, expect, test } from "vitest";
import { readTuxemonData } from "../../../scripts/lib/data-modules.mjs";
import { load } from "../../../web/lib/index.js";
import { refusal, sum } from "../support.js";

const rules = await load("tuxemon");

/** The worked examples list stats in the game's order. */
const listed = (armour, dodge, hp, melee, ranged, speed) => ({ armour, dodge, hp, melee, ranged, speed });
const shaped = (shape, level, more = {}) => ({ species: { shape }, level, ...more });
const R = shaped("hunter", 13, {
  ivs: listed(3, 12, 7, 15, 0, 9),
  training: listed(10, 0, 24, 40, 0, 8),
  warm: "salty",
  cold: "mild",
});
const G = shaped("dragon", 13);

const attack = (move, attacker = {}, defender = {}, more = {}) =>
  rules.attack({ attacker: { ...R, ...attacker }, defender: { ...G, ...defender }, move, ...more });
const melee = (power, more = {}) => ({ range: "melee", power, ...more });
const tasted = (stat, raw, tastes) =>
  rules.stats(shaped("dragon", 1, { custom: { [stat]: raw - 48 }, ...tastes }))[stat];
const inBattle = (stat, value, status, stage = 0) =>
  rules.profile({ ...G, stats: { [stat]: value }, status, stages: { [stat]: stage } }).battleStats[stat];
const healed = (result) => Number(/by up to (\d+) HP/.exec(result.effects.join())[1]);

describe("stats", () => {
  test("example 1", () => expect(rules.stats(shaped("hunter", 5))).toEqual(listed(48, 96, 60, 96, 48, 84)));

  test("example 2", () => {
    expect(rules.profile(R)).toMatchObject({
      raw: listed(84, 172, 110, 180, 80, 150),
      stats: listed(84, 172, 110, 198, 80, 135),
    });
  });

  test("example 3", () => {
    const peak = {
      ivs: listed(15, 15, 15, 15, 15, 15),
      training: { hp: 150, melee: 150 },
      warm: "salty",
      cold: "flakey",
    };
    expect(rules.stats(shaped("landrace", 100, peak))).toEqual(listed(871, 443, 1021, 1123, 399, 443));
  });

  test("example 4", () => {
    const term = (hp, level) => rules.profile({ ...G, level, training: { hp } }).fromTraining.hp;
    expect([term(100, 29), term(50, 58), term(100, 50)]).toEqual([28, 28, 50]);
  });

  test("example 5", () => {
    expect([105, 115, 125].map((raw) => tasted("melee", raw, { cold: "sweet" }))).toEqual([94, 104, 112]);
    expect([35, 55, 75].map((raw) => tasted("melee", raw, { warm: "salty" }))).toEqual([38, 61, 82]);
    expect([90, 110].map((raw) => tasted("hp", raw, { warm: "savory" }))).toEqual([94, 116]);
  });

  test("example 6", () => expect(tasted("melee", 105, { cold: "sweet", warm: "salty" })).toBe(103));

  test("example 7", () => {
    const byStage = Array.from({ length: 13 }, (_, index) => inBattle("melee", 101, undefined, index - 6));
    expect(byStage).toEqual([25, 28, 33, 40, 50, 67, 101, 151, 202, 252, 303, 353, 404]);
  });

  test("example 8", () => {
    expect([
      inBattle("melee", 101, "enraged", 2),
      inBattle("speed", 101, "slow", -1),
      inBattle("speed", 101, "slow", -2),
    ]).toEqual([303, 16, 1]);
  });

  test("example 9", () => {
    expect([101, 103].map((value) => inBattle("speed", value, "slow"))).toEqual([50, 52]);
    expect([101, 103].map((value) => inBattle("armour", value, "hardshell"))).toEqual([152, 154]);
  });

  test("example 28", () => {
    expect(rules.profile({ species: "rockitten", level: 13 }).moves).toEqual([
      "Boulder",
      "Mudslide",
      "Assault",
      "Thunderball",
    ]);
  });

  test("example 29", () => {
    const monster = shaped(listed(2, 3, 5, 4, 1, 2), 5, { custom: listed(1, 0, 2, 0, 0, 3) });
    expect(rules.stats(monster)).toEqual(listed(25, 36, 62, 48, 12, 27));
    expect(rules.stats({ ...monster, level: 50, training: { armour: 100 } }).armour).toBe(165);
  });

  test("example 30", () => {
    expect([tasted("melee", 100, { cold: "sweet" }), tasted("melee", 20, { warm: "salty" })]).toEqual([90, 22]);
    const boosted = (uses) =>
      melee(1, {
        effects: [...Array(uses).fill(["statchange", "own_monster"]), ["damage"]],
        statChanges: { melee: { step: 2 } },
      });
    expect([1, 2, 3, 7].map((uses) => attack(boosted(uses)).steps[0].value / 198)).toEqual([2, 3, 4, 4]);
  });
});

describe("battle", () => {
  test("example 14", () => {
    const ranges = ["melee", "touch", "ranged", "reach", "reliable", "special"];
    expect(ranges.map((range) => attack({ range, power: 1.5 }).max)).toEqual([42, 59, 24, 17, 30, 0]);
    expect(attack("ram")).toMatchObject({
      critical: null,
      knockout: [0, 0, 1],
      formula: "198 × (13 + 7) × 1.5 × 1 ÷ 140 = 42",
    });
  });

  test("example 15", () => {
    expect(rules.effectiveness(["fire"], ["wood", "water"])).toBe(1);
    expect(rules.effectiveness(["fire"], ["fire", "water"])).toBe(0.25);
    expect(rules.effectiveness(["frost", "sky"], ["earth", "wood"])).toBe(4);
  });

  test("example 16", () =>
    expect(attack(melee(2.9, { types: ["fire"] }), {}, { currentTypes: ["wood", "metal"] }).max).toBe(328));

  test("example 17", () => {
    expect(attack(melee(1.4), { level: 8, stats: { melee: 86 } }, { stats: { armour: 86 } }).max).toBe(20);
    expect(attack(melee(1.15), { level: 8, stats: { melee: 88 } }, { stats: { armour: 66 } }).max).toBe(22);
    expect(attack({ range: "reliable", power: 2.3 }, { level: 43 }).max).toBe(114);
  });

  test("example 18", () => {
    const wall = { stats: { armour: 200 }, currentTypes: ["fire", "water"] };
    expect(attack(melee(0.5, { types: ["fire"] }), { level: 1, stats: { melee: 32 } }, wall).max).toBe(0);
  });

  test("example 19", () => {
    const splash = melee(1.5, { accuracy: 0.5, effects: [["splash", "2"]], target: ["enemy_team"] });
    const damages = (foes) => attack(splash, {}, {}, { field: { foes } }).outcomes.map(({ damage }) => damage);
    expect([damages(1), damages(2)]).toEqual([
      [21, 42],
      [15, 31],
    ]);
  });

  test("example 20", () => {
    const heal = (level, healingPower) =>
      healed(attack(melee(0, { healingPower, effects: [["healing", "own_monster"]] }), { level }));
    expect([heal(13, 1.5), heal(50, 2.3), heal(20, 2)]).toEqual([26, 121, 47]);
    expect(healed(attack("refresh", { level: 10, moveBoosts: [{ move: "refresh", healingPower: 2 }] }))).toBe(57);
  });

  test("example 21", () => {
    const bask = melee(0, { healingPower: 1.5, effects: [["photogenesis", "6", "12", "18"]] });
    expect([12, 9, 7, 6].map((hour) => healed(attack(bask, shaped("blob", 20), {}, { field: { hour } })))).toEqual([
      148, 111, 45, 0,
    ]);
  });

  test("example 22", () => {
    expect(rules.turnOrder({ a: R, b: G })).toEqual({ a: 136, b: 121, first: 1 });
    expect(rules.turnOrder({ a: R, b: G, aMove: melee(1, { speed: -3 }), bMove: melee(1, { speed: 1 }) })).toEqual({
      a: 35,
      b: 151,
      first: 0,
    });
  });

  test("example 23", () => {
    const [a, b] = [
      { speed: 100, dodge: 99 },
      { speed: 99, dodge: 100 },
    ].map((stats) => ({ ...G, stats }));
    expect(rules.turnOrder({ a, b })).toEqual({ a: 100, b: 100, first: 0.5 });
  });

  test("example 24", () => {
    const said = (more) => attack("ram", more).effects.join();
    expect(said({ status: "poison" })).toContain("loses 13 HP each round");
    expect(said({ status: "burn", currentTypes: ["frost"] })).toContain("loses 27 HP each round");
    expect(said({ status: "recover" })).toContain("regains 6 HP each round");
  });

  test("example 25", () => {
    const left = (method) =>
      150 -
      attack(
        melee(0, { effects: [["life_share", "user_to_target", method]] }),
        { hp: 40 },
        { hp: 150, stats: { hp: 200 } },
      ).max;
    expect(["weighted", "geometric", "simple"].map(left)).toEqual([110, 77, 95]);
  });

  test("a result says what else a technique does, with its chance", () => {
    expect(attack("rust_bomb").effects).toContain("Gives the foe Poison (loses 15 HP each round): 30%.");
    expect(attack("rust_bomb", {}, { item: "antidote_grapes" }).effects).toContain("Poison does not take hold here.");
  });

  test("a result says what is uncertain, and which bug it mirrors", () => {
    expect(attack("gold_digger")).toMatchObject({
      max: 0,
      notes: expect.arrayContaining([expect.stringContaining("earns money")]),
    });
    expect(attack("ram", {}, { status: "prickly" }).notes.join()).toContain("a bug of the game’s");
    expect(attack(melee(1, { effects: [["ramp", "2"]] })).notes).toContain(
      "Custom technique’s effect ramp is not modelled.",
    );
  });

  test("held items, and a vanishing technique's return", () => {
    expect(attack("ram", { item: "die" }).outcomes).toEqual([
      { damage: 21, chance: 0.5 },
      { damage: 84, chance: 0.5 },
    ]);
    expect(attack("ram", {}, { item: "normal_mantle" }).max).toBe(21);
    expect(attack("ram", { item: "alban_nut", hp: 27 }).max).toBe(63);
    expect(attack("altitude").max).toBe(59);
  });

  test("the least level or training", () => {
    expect(rules.least({ attacker: R, defender: G, move: melee(2), goal: "knockout", hits: 2 })).toEqual({
      level: 14,
      training: listed(0, 0, 0, 84, 0, 0),
    });
    expect(rules.least({ attacker: R, defender: G, move: "boulder", goal: "knockout" })).toEqual({
      level: null,
      training: null,
    });
  });

  test("a sweep equals its single attacks", () => {
    for (const { species, max, uses } of rules.sweep({ attacker: R, move: "rust_bomb" })) {
      const single = attack("rust_bomb", {}, { species });
      expect([max, uses]).toEqual([single.max, single.knockout.findIndex(Boolean) + 1]);
    }
  });
});

describe("the data", () => {
  const unmodelled = (result) => result.notes.filter((note) => note.includes("not modelled"));

  test("is shipped whole", () => expect(rules.dex.data).toEqual(readTuxemonData()));

  test("names no effect, status or held item that is neither modelled nor declared to have no bearing", () => {
    const results = [
      ...rules.dex.moves.all.map(({ slug }) => attack(slug)),
      ...rules.dex.statuses.all.map(({ slug }) => attack("ram", { status: slug }, { status: slug })),
      ...rules.dex.items.all
        .filter(({ kind }) => kind === "held")
        .map(({ slug }) => attack("ram", { species: "rockitten", item: slug })),
    ];
    expect(results.flatMap(unmodelled)).toEqual([]);
    for (const { outcomes } of results) expect(sum(outcomes.map(({ chance }) => chance))).toBeCloseTo(1, 12);
  });
});

test.each([
  [{ ivs: { speed: 16 } }, "attacker.ivs.speed"],
  [{ training: { hp: 150, melee: 150, speed: 1 } }, "attacker.training"],
  [{ item: "potion" }, "attacker.item"],
  [{ status: "poisn" }, "attacker.status"],
  [{ experience: { melee: 1 } }, "attacker.experience"],
])("bad input %j", (change, field) => expect(refusal(() => attack("ram", change)).field).toBe(field));
