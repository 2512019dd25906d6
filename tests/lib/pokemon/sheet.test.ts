import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";

/** The cases that calculators have got wrong. Chances leave out critical hits unless a test says otherwise. */

const [gen6, gen7, gen9] = await Promise.all([6, 7, 9].map((generation) => load("pokemon", { generation })));
const quoted = { hit: true, critical: false };
const strong = (stat) => ({ evs: { [stat]: 252 }, nature: { atk: "Adamant", spa: "Modest", spe: "Timid" }[stat] });
const range = ({ min, max }) => [min, max];

test("Adaptability with and without Terastallizing", () => {
  const attacker = { species: "Dragalge", ...strong("spa"), item: "Choice Specs", ability: "Adaptability" };
  const draco = (tera) =>
    range(gen9.attack({ attacker: { ...attacker, tera }, defender: { species: "Mew" }, move: "Draco Meteor" }));
  expect([undefined, "Dragon", "Poison"].map(draco)).toEqual([
    [382, 450],
    [430, 506],
    [286, 337],
  ]);
});

test("Draco Meteor weakens its next use", () => {
  const attacker = { species: "Kingdra", ...strong("spa"), item: "Choice Specs" };
  const input = {
    attacker,
    defender: { species: "Mantine", evs: { hp: 248, spd: 208 }, nature: "Calm" },
    move: "Draco Meteor",
    assume: quoted,
  };
  expect(range(gen7.attack(input))).toEqual([165, 195]);
  expect(range(gen7.attack({ ...input, attacker: { ...attacker, stages: { spa: -2 } } }))).toEqual([84, 99]);
  expect(gen7.attack(input).knockout[1]).toBe(0);
});

test("Superpower twice", () => {
  const attacker = { species: "Deoxys-Attack", evs: { atk: 4 }, item: "Life Orb" };
  const input = {
    attacker,
    defender: { species: "Muk-Alola", evs: { hp: 252, def: 100 } },
    move: "Superpower",
    assume: quoted,
  };
  const [first, second] = [
    gen7.attack(input),
    gen7.attack({ ...input, attacker: { ...attacker, stages: { atk: -1 } } }),
  ];
  expect([first.min + second.min, first.max + second.max]).toEqual([351, 414]);
  expect(first.knockout[1]).toBe(1 / 256);
});

test("five hits in Strong Winds", () => {
  const result = gen7.attack({
    attacker: { species: "Cloyster", level: 50, evs: { atk: 252 } },
    defender: { species: "Rayquaza-Mega", level: 50, evs: { hp: 4 } },
    move: "Icicle Spear",
    field: { weather: "Strong Winds" },
    assume: { ...quoted, hits: 5 },
  });
  expect([...range(result), result.knockout[0]]).toEqual([180, 220, 32767 / 32768]);
});

test("a resist berry halves only the first hit", () => {
  const defender = { species: "Swampert", evs: { hp: 252 }, item: "Rindo Berry" };
  const input = {
    attacker: { species: "Cloyster", evs: { atk: 252 } },
    defender,
    move: "Bullet Seed",
    assume: { hits: 5 },
  };
  expect(range(gen9.attack(input))).toEqual([450, 540]);
});

test("a resist berry halves only the first use", () => {
  const defender = { species: "Dragonite", evs: { hp: 252 }, ability: "Inner Focus" };
  const input = {
    attacker: { species: "Clefable" },
    defender: { ...defender, item: "Yache Berry" },
    move: "Ice Beam",
    assume: quoted,
  };
  expect([range(gen9.attack(input)), range(gen9.attack({ ...input, defender }))]).toEqual([
    [124, 148],
    [248, 296],
  ]);
  expect(gen9.attack(input).knockout[1]).toBe(236 / 256);
});

test("Leftovers between uses", () => {
  const defender = { species: "Clefable", evs: { hp: 252, spd: 252 }, nature: "Calm", item: "Leftovers" };
  const { knockout } = gen9.attack({
    attacker: { species: "Dragapult", evs: { spa: 252 } },
    defender,
    move: "Shadow Ball",
    assume: quoted,
  });
  expect(knockout[4]).toBeCloseTo(0.001399, 6);
  expect(knockout[5]).toBeCloseTo(0.99982, 5);
});

test("Population Bomb, with accuracy for each hit and critical hits", () => {
  const attacker = { species: "Maushold", evs: { atk: 252 }, ability: "Technician" };
  expect(gen9.attack({ attacker, defender: { species: "Garchomp" }, move: "Population Bomb" }).knockout[0]).toBeCloseTo(
    0.3697,
    4,
  );
});

test("two to five hits", () => {
  const attacker = { species: "Breloom", ...strong("atk"), ability: "Technician" };
  const { knockout } = gen9.attack({
    attacker,
    defender: { species: "Garchomp" },
    move: "Bullet Seed",
    assume: quoted,
  });
  expect(knockout[0]).toBeCloseTo(0.14996, 5);
  expect(knockout[1]).toBeCloseTo(0.87744, 5);
});

test("a Sitrus Berry, with the quoted odds beside the true ones", () => {
  const defender = { species: "Snorlax", item: "Sitrus Berry" };
  const result = gen9.attack({ attacker: { species: "Garchomp", ...strong("atk") }, defender, move: "Earthquake" });
  expect(result.quotedKnockout[1]).toBeCloseTo(0.17578, 5);
  expect(result.knockout[1]).toBeCloseTo(0.243, 4);
});

test("Multiscale halves only at full HP, and Focus Sash holds", () => {
  const attacker = { species: "Garchomp", evs: { atk: 252 } };
  const dragonite = { species: "Dragonite", evs: { hp: 252 }, ability: "Multiscale" };
  expect(gen9.attack({ attacker, defender: dragonite, move: "Dragon Claw", assume: quoted }).knockout).toEqual([0, 1]);
  expect(
    gen9.attack({ attacker, defender: { species: "Glimmora", item: "Focus Sash" }, move: "Earthquake" }).knockout,
  ).toEqual([0, 1]);
});

test("Choice Scarf makes Speed 284 into 426, not 427", () => {
  const gardevoir = { species: "Gardevoir", ...strong("spe"), item: "Choice Scarf" };
  expect(gen6.stats(gardevoir).spe).toBe(284);
  const move = { power: 999, type: "Normal" };
  const race = (spe) =>
    gen6.duel({ a: { ...gardevoir, moves: [move] }, b: { species: "Mew", stats: { spe }, moves: [move] } }).win;
  expect([425, 426, 427].map(race)).toEqual([1, 0.5, 0]);
});

test("Shedinja has 1 HP at any level", () => {
  expect(new Set(gen9.growth({ species: "Shedinja", evs: { hp: 252 } }).map(({ hp }) => hp))).toEqual(new Set([1]));
});
