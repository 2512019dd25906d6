import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";

/** Results in which @smogon/calc is no judge. The figures are the simulator's, or worked by hand. */

const gen9 = await load("pokemon");

test("Terastallizing brings Ogerpon's form and ability", () => {
  const attacker = { species: "Ogerpon-Hearthflame", item: "Hearthflame Mask", tera: "fire" };
  const defender = { species: "Mew", nature: "Bold", evs: { hp: 252, def: 252 } };
  expect(gen9.attack({ attacker, defender, move: "Ivy Cudgel" })).toMatchObject({ min: 218, max: 258 });
});

test("Psychic Noise keeps Leftovers from healing", () => {
  const attacker = { species: "Delphox-Mega", level: 50, evs: { spa: 252 } };
  const defender = { species: "Milotic", level: 50, item: "Leftovers", evs: { hp: 252, spd: 12 } };
  expect(gen9.attack({ attacker, defender, move: "Psychic Noise" }).quotedKnockout[2]).toBeCloseTo(0.524, 3);
});

test("Bug Bite eats a Sitrus Berry before it heals", () => {
  const attacker = { species: "Scizor", ability: "Technician" };
  const defender = { species: "Snorlax", item: "Sitrus Berry" };
  expect(gen9.attack({ attacker, defender, move: "Bug Bite" }).quotedKnockout).toEqual([0, 0, 1]);
});

test("Return goes by happiness", async () => {
  const rules = await load("pokemon", { generation: 7 });
  const using = (happiness) =>
    rules.attack({ attacker: { species: "Snorlax", happiness }, defender: { species: "Mew" }, move: "Return" });
  expect(using(160)).toMatchObject({ min: 76, max: 90, notes: [] });
  expect(using(undefined)).toMatchObject({ min: 118, max: 141 });
  expect(() => using(256)).toThrow(/happiness/);
});

test("a burn by chance counts in the true odds, and not in the quoted ones", () => {
  // Ember deals 1 or 2 of the 20 HP, and a burn takes 40.
  const defender = { species: "Blissey", hp: 20 };
  const result = gen9.attack({ attacker: { species: "Mew", level: 1 }, defender, move: "Ember" });
  expect(result.knockout[0]).toBeCloseTo(0.1, 12);
  expect(result.knockout[1]).toBeCloseTo(0.19, 12);
  expect(result.quotedKnockout[1]).toBe(0);
});

test("Counter returns twice a physical hit, and Mirror Coat none of it", () => {
  const b = { species: "Mew", hp: 200, moves: ["Seismic Toss"] };
  const using = (move) => gen9.duel({ a: { species: "Mew", hp: 150, moves: [move] }, b }).win;
  expect([using("Counter"), using("Mirror Coat")]).toEqual([1, 0]);
});
