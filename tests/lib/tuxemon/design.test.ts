import { describe, expect, test } from "vitest";
import { InputError, load } from "../../../web/lib/index.js";
import { fc, refusal, sum } from "../support.js";

const rules = await load("tuxemon-design", { damageDivisor: 20 });
const memnomnom = { species: "Memnomnom", level: 20, warm: "peppy", cold: "soft", experience: { melee: 10 } };
const stars = { hp: 3, melee: 3, armour: 3, ranged: 3, dodge: 3, speed: 3 };
const even = (level, more = {}) => ({ species: { stars, types: ["wood"] }, level, ...more });
const mirror = { attacker: even(50), defender: even(50), move: { range: "melee", power: 0.25 } };

describe("the worked examples", () => {
  test("H", async () => {
    expect(rules.stats(memnomnom)).toEqual({ hp: 72, melee: 154, armour: 43, ranged: 48, dodge: 144, speed: 132 });
    const perStat = { hp: 10, melee: 21, armour: 7, ranged: 7, dodge: 21, speed: 18 };
    expect(rules.caps(memnomnom)).toEqual({ total: 43, perStat });
    const asPrinted = await load("tuxemon-design", { tasteScope: "base-term" });
    expect(asPrinted.stats(memnomnom)).toMatchObject({ armour: 47, speed: 123 });
  });

  test("E on E as printed, which the result says misses its aim", () => {
    const result = rules.withOptions({}).attack(mirror);
    expect(result).toMatchObject({ min: 1594, max: 2156, critical: { min: 2391, max: 3234 }, knockout: [1] });
    expect(result.outcomes).toEqual([{ damage: 227, chance: 1 }]);
    expect(result.notes.join()).toContain("As printed");
  });

  test("E on E with divisor 20", () => {
    const result = rules.attack(mirror);
    expect(result.knockout).toEqual([0, expect.closeTo(0.165773919753, 11), 1]);
    expect(result.formula).toBe("50 × 227 × 0.25 × 150 × 1 ÷ 227 ÷ 20 = 93.75");
    expect(result.text).toContain("80–108 (35–48% of HP); down in 2: 16.6%, 3: 100%");
  });

  test("H on E with steps and a weakness", () => {
    const result = rules.attack({
      attacker: { ...memnomnom, stages: { melee: 2 } },
      defender: even(20, { stages: { armor: -1 } }),
      move: { range: "melee", power: 0.1, types: ["fire"] },
    });
    expect(result).toMatchObject({ min: 65, max: 88, critical: { min: 98, max: 132 }, effectiveness: 2 });
    expect(result.knockout[0]).toBeCloseTo(0.093766910173, 11);
  });
});

test("a real technique has a sixth of the game's power", () => {
  // 20 × 154 × (1.2 / 6) × 120 / 133 / 20 = 27.79
  const result = rules.attack({ attacker: memnomnom, defender: { species: "Spighter", level: 20 }, move: "Slice" });
  expect(result).toMatchObject({ min: 24, max: 32, maxHp: 133 });
});

test("names match in any spelling", () => {
  expect(rules.basePower("fire_ball")).toBe(0.2);
  expect(rules.basePower(" FÍRE-BALL ")).toBe(0.2);
  expect(rules.stats({ species: "MEMNOMNOM", level: 20, cold: "Dull" }).speed).toBe(108);
  expect(rules.profile({ species: "Nudiflot", level: 5 }).name).toBe("Nudiflot Female");
});

test("a real species takes a sub-element, current HP and pinned stats", () => {
  expect(rules.profile({ ...memnomnom, subElement: { hp: 1 } }).speciesStats.hp).toBe(72);
  expect(rules.stats({ ...memnomnom, stats: { speed: 7 } }).speed).toBe(7);
  expect(rules.attack({ ...mirror, defender: even(50, { hp: 80 }) }).knockout).toEqual([1]);
});

test("pins and a custom accuracy shape the outcomes", () => {
  const shaky = { ...mirror, move: { ...mirror.move, accuracy: 0.75 } };
  expect(rules.attack(shaky).outcomes[0]).toEqual({ damage: 0, chance: 0.25 });
  expect(rules.attack({ ...shaky, assume: { hit: true, critical: false } }).knockout).toEqual([0, 0, 1]);
});

test("all 25 foods are rated", () => {
  const foods = rules.foods({ ...memnomnom, cold: "dry" });
  expect(foods).toHaveLength(25);
  expect(foods).toContainEqual({ warm: "refined", cold: "mild", dish: "Mille-Feuille", preference: "terrible" });
});

test("training", () => {
  const spighter = { species: "Spighter", level: 20 };
  const { gained } = rules.afterBattle({ monster: memnomnom, opponents: [spighter, spighter] });
  expect(gained).toEqual({ hp: 2, melee: 0, armour: 2, ranged: 2, dodge: 0, speed: 0 });
  expect(rules.afterItem({ monster: memnomnom, stat: "melee", amount: 50, seed: 1 }).gained).toBe(11);
  expect(rules.levelThatFits({ species: "Memnomnom", experience: { melee: 40 } })).toBe(38);
  const trainer = { species: "Spighter", value: 160, trains: ["hp", "armour", "ranged"] };
  expect(rules.trainers({ monster: memnomnom, stat: "ranged" })).toContainEqual(trainer);
});

test("a sweep has a row for every species, equal to its own attack", () => {
  const rows = rules.sweep({ attacker: memnomnom, move: "Slice", defender: { level: 15 } });
  expect(rows).toHaveLength(411);
  for (const { species, min, max, uses, chance } of rows) {
    const single = rules.attack({ attacker: memnomnom, move: "Slice", defender: { species, level: 15 } });
    expect([min, max, uses - 1, chance]).toEqual([
      single.min,
      single.max,
      single.knockout.findIndex(Boolean),
      single.knockout.find(Boolean),
    ]);
  }
});

test("every technique gives plain data whose chances sum to 1", () => {
  for (const { name } of rules.dex.moves.all) {
    const result = rules.attack({ attacker: memnomnom, defender: even(30), move: name });
    expect(sum(result.outcomes.map(({ chance }) => chance))).toBeCloseTo(1, 12);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  }
});

describe("bad input", () => {
  test.each([
    [{ level: 0 }, "attacker.level", "from 1 to 100"],
    [{ level: Number.NaN }, "attacker.level", "not NaN"],
    [{ level: "20" }, "attacker.level", "whole number"],
    [{ level: undefined }, "attacker.level", "whole number"],
    [{ species: { stars: { ...stars, melee: 7 } } }, "attacker.species.stars.melee", "from 1 to 5"],
    [{ species: "Memnomnon" }, "attacker.species", "Memnomnom"],
    [{ experience: { melee: 22 } }, "attacker.experience.melee", "from 0 to 21"],
    [{ experience: { melee: 21, dodge: 21, hp: 2 } }, "attacker.experience", "43"],
    [{ warm: "soft" }, "attacker.warm", "Peppy"],
    [{ warm: "savory" }, "attacker.warm", "Peppy"],
    [{ hp: 73 }, "attacker.hp", "from 1 to 72"],
    [{ levle: 3 }, "attacker.levle", "level"],
    [{ constructor: 3 }, "attacker.constructor", "not a known key"],
    [{ stages: { hp: 1 } }, "attacker.stages.hp", "not a known key"],
  ])("%j", (change, field, words) => {
    const error = refusal(() => rules.attack({ ...mirror, attacker: { ...memnomnom, ...change } }));
    expect(error).toMatchObject({ field, message: expect.stringContaining(words) });
  });

  test("in options and the rule set's name", async () => {
    await expect(load("tuxemon-design", { damageDivisor: 0 })).rejects.toMatchObject({ field: "damageDivisor" });
    await expect(load("digimon")).rejects.toBeInstanceOf(InputError);
  });

  test("of any kind is refused or answered, and never aborts the module", () => {
    const keys = fc.constantFrom("species", "level", "hp", "stages", "stats", "experience", "warm", "moves");
    fc.assert(
      fc.property(keys, fc.anything(), (key, value) => {
        try {
          expect(rules.attack({ ...mirror, defender: { ...memnomnom, [key]: value } }).max).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 1000 },
    );
  });
});
