import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";

const rules = await load("openmon");

/** At level 50 a move of power 80 has a base of 22 × 80 × 150 ÷ 100 ÷ 50 + 2 = 54.8. */
const side = (types, more) => ({
  species: { baseStats: { hp: 80, atk: 80, def: 80, spa: 80, spd: 80, spe: 80 }, types },
  level: 50,
  stats: { hp: 400, atk: 150, def: 100 },
  ...more,
});
const hit = ({ attacker, defender, types = ["Normal"], move, ...rest } = {}) =>
  rules.attack({
    attacker: side(["Water"], attacker),
    defender: side(types, defender),
    move: { type: "Fire", power: 80, ...move },
    ...rest,
  });
const range = ({ min, max }) => [min, max];

test("it is real arithmetic, rounded once", () => {
  // 46.58 to 54.8, where the main series floors 54 × 0.85 to 45.
  const result = hit({ assume: { critical: false } });
  expect([range(result), range(result.mainSeries)]).toEqual([
    [47, 55],
    [45, 54],
  ]);
  expect(result.outcomes[0].chance).toBeCloseTo((47.5 - 46.58) / 8.22, 12);
  expect(result.outcomes.at(-1).chance).toBeCloseTo((54.8 - 54.5) / 8.22, 12);
});

test("every factor is multiplied in and shown", () => {
  const result = hit({
    attacker: { ability: "Adaptability", item: "Life Orb", status: "burn" },
    types: ["Fire", "Rock"],
    move: { type: "Water", target: "foes" },
    field: { weather: "rain", doubles: true, multipliers: [1.1], attackerSide: { helpingHand: true } },
  });
  // 54.8 × 0.75 × 1.5 × 2 × 4 × 0.5 × 1.5 × 1.3 × 1.1 = 528.957
  expect(range(result)).toEqual([450, 529]);
  expect(result.steps.slice(3).map(({ name, value }) => `${name} ${value}`)).toEqual([
    "Base 54.8",
    "Targets 0.75",
    "Weather 1.5",
    "Terrain 1",
    "Critical 1",
    "Random 0.85",
    "STAB 2",
    "Type 4",
    "Status 0.5",
    "Additional 1.5",
    "Additional 1.3",
    "Additional 1.1",
  ]);
});

test("a critical hit drops the stages under 0 on both sides, and keeps those over", () => {
  const critical = (atk, def) => hit({ attacker: { stages: { atk } }, defender: { stages: { def } } }).critical.max;
  // 54.8 × 1.5 = 82.2, and (26.4 + 2) × 1.5 = 42.6.
  expect([critical(-2, -2), critical(0, 2)]).toEqual([82, 43]);
});

test("a hit is never under 1, unless the target is immune", () => {
  expect(range(hit({ field: { multipliers: [0.01, 0.01] } }))).toEqual([1, 1]);
  expect(range(hit({ types: ["Ghost"], move: { type: "Normal" } }))).toEqual([0, 0]);
});

test("it has duels, and no Terastallizing", () => {
  const mew = { species: "Mew", moves: ["Psychic"] };
  const { win, lose, unresolved } = rules.duel({ a: { ...mew, hp: 120 }, b: { ...mew, hp: 120 } });
  expect(Math.abs(win - lose)).toBeLessThanOrEqual(unresolved + 1e-9);
  expect(win).toBeGreaterThan(0.49);
  expect(() => rules.stats({ species: "Mew", tera: "Fire" })).toThrow(/OpenMon/);
});
