import { describe, expect, test } from "vitest";
import { exportSets, importSets, load } from "../../../../web/lib/index.js";

const [first, second, third, fourth] = await Promise.all(
  [1, 2, 3, 4].map((generation) => load("pokemon", { generation })),
);

const attack = (rules, move, attacker, defender, more) =>
  rules.attack({ attacker: { species: attacker }, defender: { species: defender }, move, ...more });
const codes = ({ remarks }) => remarks.map(({ code }) => code);
const criticalChance = ({ steps }) => steps.find(({ name }) => name === "Critical chance").value;

describe("stats of generations 1 and 2", () => {
  test("are at their best unless told", () => {
    // 2 × (base + 15) + 63, plus 5, or 110 for HP.
    expect(first.stats({ species: "Tauros" })).toEqual({ hp: 353, atk: 298, def: 288, spa: 238, spd: 238, spe: 318 });
    expect(second.caps({ species: "Tauros" }).total).toBe(1512);
  });

  test("take the HP DV from the others, and Sp. Def's from Sp. Atk", () => {
    // DVs 14, 13, 15 and 2 end in 0110, so HP's is 6.
    const { hp, spd } = second.stats({ species: "Mew", ivs: { atk: 28, def: 26, spa: 5 }, evs: { spa: 0 } });
    expect([hp, spd]).toEqual([2 * 106 + 63 + 110, 2 * 102 + 5]);
    expect(codes(second.profile({ species: "Mew", evs: { spd: 4 } }))).toContain("oneSpecial");
  });

  test("hold for every foe of a sweep", () => {
    const rows = first.sweep({ attacker: { species: "Tauros" }, move: "Body Slam" });
    expect(rows.find(({ species }) => species === "Chansey").maxHp).toBe(703);
  });

  test("are trained through Sp. Atk against a special move", () => {
    const question = { attacker: { species: "Zapdos" }, defender: { species: "Starmie" }, move: "Thunderbolt" };
    const found = second.leastEvs({ ...question, goal: "survive", assume: { critical: false } });
    expect(found.stat).toBe("spa");
    const { max, hp } = second.attack({ ...question, defender: { species: "Starmie", evs: found.evs } });
    expect(max).toBeLessThan(hp);
  });
});

test("a pasted set of generation 2 has Showdown's EVs, and goes back whole", async () => {
  const text =
    "Snorlax @ Leftovers\nAbility: No Ability\nEVs: 252 HP / 252 Def / 252 SpA / 252 Spe\nSerious Nature\n- Rest";
  const { sets } = await importSets(text, second);
  const stats = { hp: 523, atk: 255, def: 228, spa: 228, spd: 318, spe: 158 };
  expect(second.stats(sets[0].monster)).toEqual(stats);
  const again = await importSets(await exportSets(sets, second), second);
  expect(second.stats(again.sets[0].monster)).toEqual(stats);
});

test("generation 1 has its own type chart", () => {
  const pairs = ["ghost psychic", "bug poison", "poison bug", "ice fire"].map((pair) => pair.split(" "));
  const chartOf = (rules) => pairs.map(([move, target]) => rules.effectiveness([move], [target]));
  expect(chartOf(first)).toEqual([0, 2, 2, 1]);
  expect(chartOf(second)).toEqual([2, 0.5, 1, 0.5]);
});

test("a move's type decides whether it is physical, until generation 4", () => {
  const own = { type: "fire", category: "physical", power: 80 };
  const statOf = (rules) => attack(rules, own, "Mew", "Mew").steps[1].name;
  expect([third, fourth].map(statOf)).toEqual(["Sp. Atk", "Attack"]);
});

test("each generation has its own chances", () => {
  expect(attack(first, "Body Slam", "Tauros", "Mew").accuracy).toBe(255 / 256);
  expect(attack(second, "Body Slam", "Tauros", "Mew").accuracy).toBe(1);
  expect(attack(second, "Thunder", "Tauros", "Mew").accuracy).toBe(178 / 256);
  const chances = [first, second, third].map((rules) => criticalChance(attack(rules, "Body Slam", "Tauros", "Mew")));
  expect(chances).toEqual([55 / 256, 17 / 256, 1 / 16]);
  expect(criticalChance(attack(first, "Slash", "Persian", "Mew"))).toBe(255 / 256);
});

test("in generation 1 later hits repeat the first", () => {
  const assume = { hit: true, critical: false, hits: 3 };
  const { rolls, outcomes, min, max } = attack(first, "Fury Attack", "Mew", "Chansey", { assume });
  expect(rolls).toHaveLength(39);
  expect([min, max]).toEqual([3 * rolls[0], 3 * rolls[38]]);
  expect(outcomes.map(({ damage }) => damage)).toEqual([...new Set(rolls)].map((roll) => 3 * roll));
});

test("game bugs are kept, and marked", () => {
  const focused = attack(first, "Body Slam", "Tauros", "Mew", { field: { attackerSide: { focusEnergy: true } } });
  expect(criticalChance(focused)).toBe(13 / 256);
  expect(codes(focused)).toEqual(expect.arrayContaining(["bugFocusEnergy", "bugMiss"]));
  expect(codes(attack(first, "Lick", "Gengar", "Mew"))).toContain("bugGhostOnPsychic");
  expect(codes(attack(fourth, "Fire Fang", "Mew", "Shedinja"))).toContain("bugFireFang");

  // 258 Attack, doubled twice, is 1032; a quarter of that is 258, which a byte holds as 2.
  const marowak = { species: "Marowak", item: "Thick Club", stages: { atk: 2 } };
  const wrapped = second.attack({ attacker: marowak, defender: { species: "Mew" }, move: "Earthquake" });
  expect(wrapped.steps.find(({ name }) => name === "Attack").value).toBe(2);
  expect(codes(wrapped)).toContain("bugOverflow");
});

test("in generation 1 Body Slam cannot paralyse a Normal type, and says so", () => {
  expect(codes(attack(first, "Body Slam", "Tauros", "Chansey"))).toContain("sharesType");
  expect(codes(attack(first, "Body Slam", "Tauros", "Starmie"))).not.toContain("sharesType");
});

test("the formula is written in its generation's order", () => {
  // 298 and 108 are quartered, and 42 × 85 × 74 ÷ 27 ÷ 50 is 195.
  expect(attack(first, "Body Slam", "Tauros", "Chansey").formula).toMatch(
    /^⌊⌊⌊2 × 100 ÷ 5 \+ 2⌋ × 85 × 74 ÷ 27⌋ ÷ 50⌋ = 195; then \+ 2, at most 999, × 1.5 × 217–255 ÷ 255, .*: 251, .* 295$/,
  );
});

test.for([
  [first, { item: "Leftovers" }, {}, "attacker.item"],
  [second, { ability: "Levitate" }, {}, "attacker.ability"],
  [second, { nature: "Bold" }, {}, "attacker.nature"],
  [first, {}, { weather: "rain" }, "field.weather"],
  [second, {}, { defenderSide: { spikes: 2 } }, "field.defenderSide.spikes"],
  [third, {}, { gravity: true }, "field.gravity"],
])("what a generation lacks is refused by its field: %#", ([rules, attacker, field, name]) => {
  const input = { attacker: { species: "Mew", ...attacker }, defender: { species: "Mew" }, move: "Surf", field };
  expect(() => rules.attack(input)).toThrow(expect.objectContaining({ field: name }));
});

test("a duel says what it borrows", () => {
  const { remarks } = first.duel({
    a: { species: "Dragonite", moves: ["Wrap"] },
    b: { species: "Mew", moves: ["Surf"] },
  });
  expect(remarks.find(({ code }) => code === "borrowedRules").figures.names).toEqual(["Wrap"]);
  expect(codes({ remarks })).toEqual(expect.arrayContaining(["borrowedTiming", "borrowedEnding", "bugsLeftOut"]));
});

test.for([first, second, third, fourth])("every real set of an early generation can attack: %#", async (rules) => {
  const { sets } = await rules.realSets(rules.formats()[0].slug);
  expect(sets.length).toBeGreaterThan(100);
  for (const { monster } of sets)
    expect(rules.attack({ attacker: monster, defender: monster, move: monster.moves[0] }).hp).toBeGreaterThan(0);
});
