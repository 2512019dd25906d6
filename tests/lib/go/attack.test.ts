import { expect, test } from "vitest";
import { go, triple } from "./support.js";

const psystrike = ({ attacker, defender, power = 95, field } = {}) =>
  go.attack({
    attacker: { species: "Mewtwo", level: 40, ...attacker },
    defender: { species: "Machamp", level: 40, ...defender },
    move: { type: "psychic", power },
    field,
  });

const step = ({ steps }, name) => steps.find((each) => each.name === name).value;

test("Magmar's Fire Blast deals Charizard 71 in a trainer battle", () => {
  const result = go.attack({
    attacker: { species: "Magmar", level: 28.5, ivs: triple("1/15/15") },
    defender: { species: "Charizard", level: 35.5, ivs: triple("0/15/9") },
    move: { type: "Fire", power: 140 },
    field: { trainerBattle: true },
  });
  expect(result).toMatchObject({ min: 71, max: 71, critical: null, maxHp: 149, knockout: [0, 0, 1], notes: [] });
  expect(step(result, "Attack")).toBeCloseTo(147.626, 3);
  expect(step(result, "Defense")).toBeCloseTo(143.723, 3);
});

test("Psystrike deals Machamp 166 in a gym and 204 in a trainer battle", () => {
  expect(psystrike()).toMatchObject({
    min: 166,
    max: 166,
    formula: "floor(0.5 × 95 × 248.945 ÷ 137.512 × 1.2 × 1.6) + 1 = 166",
    text: "Lv 40 Mewtwo 15/15/15, Psychic 95 on Lv 40 Machamp 15/15/15 in a gym: 166 (95% of HP); down in 2: 100%",
  });
  expect(psystrike({ power: 90, field: { trainerBattle: true } }).max).toBe(204);
});

// Before rounding, it is 165.10 in a gym and 214.63 in a trainer battle.
test.each([
  [{ field: { weather: "windy" } }, 199],
  [{ field: { weather: "rain" } }, 166],
  [{ field: { friendship: "good" } }, 171],
  [{ field: { friendship: "best" } }, 182],
  [{ field: { megaBoost: "same-type" } }, 215],
  [{ attacker: { shadow: true } }, 199],
  [{ defender: { shadow: true } }, 199],
  [{ field: { trainerBattle: true, charge: "nice" } }, 108],
  [{ field: { trainerBattle: true }, attacker: { stages: { attack: 4 } } }, 430],
  [{ field: { trainerBattle: true }, defender: { stages: { defense: -2 } } }, 322],
])("%j makes it %s", (changes, damage) => expect(psystrike(changes)).toMatchObject({ max: damage, notes: [] }));

test.each([
  [{ field: { dodged: true } }, 41, "dodge"],
  [{ field: { trainerBattle: true, shielded: true } }, 1, "shield"],
  [{ defender: { gymDefender: true } }, 166, "doubled HP"],
])("%j makes it %s, with a note", (changes, damage, note) => {
  expect(psystrike(changes)).toMatchObject({ max: damage, notes: [expect.stringContaining(note)] });
});

test("damage on the edge of a whole number has a note", () => {
  const mew = { species: "Mew" };
  const result = go.attack({ attacker: mew, defender: mew, move: { type: "normal", power: 100 } });
  expect(result).toMatchObject({ max: 51, notes: [expect.stringContaining("1 more or less")] });
});

test("the hits to knock out follow the defender's HP", () => {
  expect(psystrike({ defender: { gymDefender: true } })).toMatchObject({ maxHp: 350, knockout: [0, 0, 1] });
  expect(psystrike({ defender: { hp: 166 } })).toMatchObject({ hp: 166, maxHp: 175, knockout: [1] });
  expect(psystrike({ power: 0 })).toMatchObject({ hitsToKnockOut: 175, knockout: Array(100).fill(0) });
});

test("each breakpoint is the first level with its damage", () => {
  const damageAt = (level) => psystrike({ attacker: { level }, power: 16 }).max;
  const { breakpoints } = psystrike({ power: 16 });
  expect(breakpoints.at(-1).damage).toBe(damageAt(51));
  for (const [index, { level, damage }] of breakpoints.entries()) {
    expect(damageAt(level)).toBe(damage);
    if (index > 0) expect(damageAt(level - 0.5)).toBe(breakpoints[index - 1].damage);
  }
});

test.each([
  ["ice", ["dragon", "flying"], 2.56],
  ["fire", ["water"], 0.625],
  ["normal", ["ghost"], 0.390625],
  ["ground", ["flying", "bug"], 0.244140625],
])("%s on %s is × %s", (type, types, factor) => expect(go.effectiveness([type], types)).toBeCloseTo(factor, 12));
