import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { caseMaker } from "./oracle/cases.js";

const [gen5, gen6, gen9] = await Promise.all([5, 6, 9].map((generation) => load("pokemon", { generation })));

/** Level 100 with 200 in every stat, so that a move of power 100 has ⌊42 × 100 ÷ 50⌋ + 2 = 86 base damage. */
const even = (more = {}) => ({
  species: { baseStats: { hp: 80, atk: 80, def: 80, spa: 80, spd: 80, spe: 80 }, types: ["Normal"] },
  stats: { hp: 320, atk: 200, def: 200, spa: 200, spd: 200, spe: 200 },
  ...more,
});
const hit = (rules, attacker = {}, defender = {}, move = {}, rest = {}) =>
  rules.attack({
    attacker: even(attacker),
    defender: even(defender),
    move: { type: "Fire", power: 100, ...move },
    ...rest,
  });
const criticalChance = (...given) => hit(...given).steps.find(({ name }) => name === "Critical chance").value;
const refusal = (field, message) =>
  expect.objectContaining({ name: "InputError", field, message: expect.stringMatching(message) });

test("stats follow base, IVs, EVs and nature", () => {
  // HP is ⌊(216 + 24 + 18) × 0.78⌋ + 88, and Attack ⌊(⌊(260 + 12 + 47) × 0.78⌋ + 5) × 1.1⌋.
  const ivs = { hp: 24, atk: 12, def: 30, spa: 16, spd: 23, spe: 5 };
  const evs = { hp: 74, atk: 190, def: 91, spa: 48, spd: 84, spe: 23 };
  expect(gen9.stats({ species: "garchomp", level: 78, nature: "adamant", ivs, evs })).toEqual({
    hp: 289,
    atk: 278,
    def: 193,
    spa: 135,
    spd: 171,
    spe: 171,
  });
});

describe("what guides get wrong", () => {
  test("a critical hit doubles only in generation 5", () => {
    expect([gen5, gen6, gen9].map((rules) => hit(rules).critical.max)).toEqual([172, 129, 129]);
  });

  test("only the critical stage makes one likelier", () => {
    const byStage = (rules) =>
      [0, 1, 2, 3, 4].map((criticalStage) => 1 / criticalChance(rules, {}, {}, { criticalStage }));
    expect([gen5, gen6, gen9].map(byStage)).toEqual([
      [16, 8, 4, 3, 2],
      [16, 8, 2, 1, 1],
      [24, 8, 2, 1, 1],
    ]);
    expect(criticalChance(gen9, { stages: { atk: 6 }, ability: "Sniper" })).toBe(1 / 24);
    expect(criticalChance(gen9, { item: "Razor Claw", ability: "Super Luck" })).toBe(1 / 2);
    expect(hit(gen9, { ability: "Sniper" }).critical.max).toBe(193);
  });

  test("armour blocks critical hits, and Inner Focus does not", () => {
    const blocks = (ability) => hit(gen9, {}, { ability }).critical === null;
    expect(["Battle Armor", "Shell Armor", "Inner Focus"].map(blocks)).toEqual([true, true, false]);
  });

  test("STAB counts once", () => {
    const species = { ...even().species, types: ["Fire", "Flying"] };
    expect(
      [{}, { ability: "Adaptability" }, { tera: "Fire" }].map((more) => hit(gen9, { species, ...more }).max),
    ).toEqual([129, 172, 172]);
  });

  test("only a burn weakens a hit", () => {
    expect(["psn", "par", "slp", "frz", "brn"].map((status) => hit(gen9, { status }).max)).toEqual([
      86, 86, 86, 86, 43,
    ]);
  });

  test("poison takes 1/8 a turn, and bad poison n/16", () => {
    const turns = (status) =>
      gen9.attack({ attacker: even(), defender: even({ status }), move: "Splash" }).knockout.length;
    // 1 + 2 + … + 6 sixteenths is the first sum to reach the whole.
    expect([turns("poison"), turns("toxic")]).toEqual([8, 6]);
  });

  test("Flame Orb burns its holder, and Charcoal gives 1.2", () => {
    expect([hit(gen9, { item: "Flame Orb" }).max, hit(gen9, { item: "Charcoal" }).max]).toEqual([86, 102]);
    // 86, then 43 twice at most, leaves one of 173.
    expect(hit(gen9, { item: "Flame Orb" }, { hp: 173 }, {}, { assume: { critical: false } }).knockout[2]).toBe(0);
  });
});

test("accuracy stages scale from 3/9 to 9/3", () => {
  const accuracy = (own, evasion, listed) =>
    hit(gen9, { stages: { accuracy: own } }, { stages: { evasion } }, { accuracy: listed }).accuracy;
  expect([accuracy(-6, 6, 0.9), accuracy(6, -6, 0.3), accuracy(1, 1, 0.7)]).toEqual([0.3, 0.9, 0.7]);
});

test("recoil and drain are shares of the HP taken", () => {
  // 73 to 86 damage; a third of 86 is 28.38 at 33%.
  expect(hit(gen9, {}, {}, { recoil: 0.33 })).toMatchObject({ recoil: { min: 24, max: 28 }, drain: null });
  expect(hit(gen9, {}, { hp: 50 }, { drain: 0.5 })).toMatchObject({ recoil: null, drain: { min: 25, max: 25 } });
});

test("hazards come first, and Disguise costs an eighth", () => {
  expect(
    gen9.attack({
      attacker: even(),
      defender: { species: "Charizard" },
      move: "Tackle",
      field: { defenderSide: { stealthRock: true } },
    }),
  ).toMatchObject({ hp: 149, maxHp: 297 });
  expect(gen9.attack({ attacker: even(), defender: { species: "Mimikyu" }, move: "Shadow Ball" }).outcomes).toEqual([
    { damage: 31, chance: 1 },
  ]);
});

test("a monster knows its four latest level-up moves, and learnsets load when asked for", async () => {
  expect(gen9.profile({ species: "Bulbasaur", level: 12 }).moves).toEqual([
    "Vine Whip",
    "Growth",
    "Leech Seed",
    "Razor Leaf",
  ]);
  const learnset = await gen9.learnset("Venusaur");
  expect(learnset).toMatchObject({
    tm: expect.arrayContaining(["earthquake"]),
    egg: expect.arrayContaining(["petal-dance"]),
  });
  expect(gen9.move("Double-Edge")).toMatchObject({
    power: 120,
    pp: 15,
    maxPp: 24,
    recoil: 0.33,
    flags: expect.arrayContaining(["contact", "protect"]),
  });
  const priorities = [
    "Helping Hand",
    "Fake Out",
    "Extreme Speed",
    "Quick Attack",
    "Vital Throw",
    "Focus Punch",
    "Counter",
    "Roar",
    "Trick Room",
  ];
  expect(priorities.map((name) => gen9.move(name).priority)).toEqual([5, 3, 2, 1, -1, -3, -5, -6, -7]);
});

test("the least EVs are enough, and no fewer are", () => {
  const input = {
    attacker: { species: "Garchomp", evs: { atk: 252 } },
    defender: { species: "Mew" },
    move: "Earthquake",
    assume: { hit: true, critical: false },
  };
  const down = (changes) => gen9.attack({ ...input, ...changes }).knockout[1] ?? 1;
  const { evs } = gen9.leastEvs({ ...input, goal: "survive", uses: 2 });
  expect(down({ defender: { species: "Mew", evs } })).toBe(0);
  const fewer = evs.hp + evs.def - 4;
  for (let hp = Math.max(0, fewer - 252); hp <= Math.min(fewer, 252); hp += 4)
    expect(down({ defender: { species: "Mew", evs: { hp, def: fewer - hp } } })).toBeGreaterThan(0);

  const attackerWith = (atk) => ({ attacker: { species: "Garchomp", evs: { atk } } });
  const found = gen9.leastEvs({ ...input, goal: "knockout", uses: 2, chance: 0.5 });
  expect(down(attackerWith(found.evs.atk))).toBeGreaterThanOrEqual(0.5);
  expect(down(attackerWith(found.evs.atk - 4))).toBeLessThan(0.5);
  expect(gen9.leastEvs({ ...input, goal: "knockout" })).toBeNull();
});

test("a sweep has a row for every species, equal to its own attack", () => {
  const input = { attacker: { species: "Weavile", level: 50 }, move: "Knock Off", defender: { item: "Flame Plate" } };
  const rows = gen9.sweep(input);
  expect(rows).toHaveLength(1406);
  expect(() => gen9.sweep({ ...input, defender: { hp: 100 } })).toThrow(refusal("defender.hp", /every species/));
  for (const { species, ...row } of rows.filter(
    (each, index) => index % 9 === 0 || /^(Arceus-Fire|Shedinja|Mimikyu)$/.test(each.species),
  )) {
    const { min, max, maxHp, knockout } = gen9.attack({
      ...input,
      defender: { ...input.defender, species, level: 50 },
    });
    const uses = knockout.findIndex((chance) => chance > 0) + 1;
    expect(row, species).toEqual({ min, max, maxHp, uses: uses || null, chance: knockout[uses - 1] ?? 0 });
  }
});

test("property: outcomes sum to 1, the curve never falls, and the result is plain data", () => {
  const next = caseMaker(gen9, 77);
  for (let made = 0; made < 400; made++) {
    const input = { ...next(), assume: {} };
    const result = gen9.attack(input);
    const said = JSON.stringify(input);
    expect(
      result.outcomes.reduce((sum, { chance }) => sum + chance, 0),
      said,
    ).toBeCloseTo(1, 9);
    expect(
      result.knockout.every((chance, use) => chance <= 1 && chance >= (result.knockout[use - 1] ?? 0)),
      said,
    ).toBe(true);
    expect(JSON.stringify(result), said).not.toMatch(/undefined|NaN/);
    expect(structuredClone(result)).toEqual({ ...result });
  }
});

test("what is not supported, or not of the generation, is refused by name", async () => {
  await expect(load("pokemon", { generation: 0 })).rejects.toEqual(refusal("generation", /1 to 9/));
  const mew = { species: "Mew" };
  const attack = (rules, changes) => () => rules.attack({ attacker: mew, defender: mew, move: "Pound", ...changes });
  expect(attack(gen9, { move: "Max Flare" })).toThrow(refusal("move", /Z-Move or a Max Move/));
  expect(attack(gen9, { attacker: { ...mew, dynamax: true } })).toThrow(
    refusal("attacker.dynamax", /not in generation 9/),
  );
  expect(attack(gen6, { attacker: { ...mew, tera: "Fire" } })).toThrow(refusal("attacker.tera", /generation 9/));
  expect(attack(gen5, { field: { terrain: "grassy" } })).toThrow(refusal("field.terrain", /generation 6/));
  expect(attack(gen5, { defender: { species: "Greninja" } })).toThrow(refusal("defender.species", /generation 5/));
  expect(attack(gen9, { defender: { ...mew, evs: { hp: 252, def: 252, spd: 8 } } })).toThrow(
    refusal("defender.evs", /510/),
  );
  expect(attack(gen9, { defender: { ...mew, item: "Leftover" } })).toThrow(refusal("defender.item", /Leftovers/));
  expect(attack(gen9, { field: { defenderSide: { reflekt: true } } })).toThrow(
    refusal("field.defenderSide.reflekt", /reflect/),
  );
  expect(attack(gen9, { move: "Bullet Seed", assume: { hits: 6 } })).toThrow(refusal("assume.hits", /2 to 5/));
});

test("every ability, item and move that the core names is in the dex", async () => {
  const core = await import("#core/pokemon");
  const { ruleOf } = await import("../../../web/lib/pokemon/packed-dex.js");
  const gen3 = await load("pokemon", { generation: 3 });
  for (const [name, kind] of Object.entries({ Ability: "abilities", Item: "items", MoveRule: "moves" })) {
    const entries = [...gen9.dex[kind].all, ...gen3.dex[kind].all];
    const used = new Set(["none", ...entries.map((entry) => ruleOf(entry.rule ?? entry.name))]);
    expect(core[name].filter((each) => !used.has(ruleOf(each)))).toEqual([]);
  }
});

test("landed is the range of the hit that is assumed, and the line quotes it", () => {
  const attacker = { species: "Garchomp", nature: "Adamant", evs: { atk: 252 }, item: "Life Orb" };
  const quake = (critical, ability) =>
    gen9.attack({ attacker, defender: { species: "Snorlax", ability }, move: "Earthquake", assume: { critical } });
  expect(quake(true)).toMatchObject({ min: 331, max: 391, landed: { min: 497, max: 586 } });
  expect(quake(true).text).toContain("497-586");
  expect(quake(undefined).landed).toEqual({ min: 331, max: 391 });
  expect(quake(true, "Shell Armor").landed).toEqual({ min: 331, max: 391 });
});

test("three PP Ups add three fifths, rounded down", () => {
  expect([1, 5, 7, 40].map(gen9.dex.maxPpOf)).toEqual([1, 8, 11, 64]);
  expect(() => gen9.dex.maxPpOf(41)).toThrow(refusal("pp", /1 to 40/));
});
