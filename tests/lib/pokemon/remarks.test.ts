import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { refusal } from "../support.js";
import { caseMaker } from "./oracle/cases.js";

const [gen5, gen9] = await Promise.all([5, 9].map((generation) => load("pokemon", { generation })));
const attack = (attacker, rest = {}, rules = gen5) =>
  rules.attack({ attacker: { species: "Garchomp", ...attacker }, defender: { species: "Mew" }, move: "Surf", ...rest });

describe("a name of another generation", () => {
  test.each([
    [{ species: "toxapex" }, {}, "attacker.species", "Toxapex"],
    [{ species: "Alolan Ninetales" }, {}, "attacker.species", "Ninetales-Alola"],
    [{ species: "Aegislash" }, {}, "attacker.species", "Aegislash"],
    [{ moves: ["Swords Dance", "Earthquake", "scale-shot"] }, {}, "attacker.moves.2", "Scale Shot"],
    [{ item: "Assault Vest" }, {}, "attacker.item", "Assault Vest"],
    [{ ability: "Protean" }, {}, "attacker.ability", "Protean"],
    [{ tera: "fire" }, {}, "attacker.tera", "Terastallizing"],
    [{}, { move: { from: "Moonblast" } }, "move.from", "Moonblast"],
    [{}, { move: { type: "Fairy", power: 1 } }, "move.type", "Fairy"],
    [{}, { field: { defenderSide: { auroraVeil: true } } }, "field.defenderSide.auroraVeil", "Aurora Veil"],
  ])("%j %j is no misspelling", (attacker, rest, field, name) => {
    const error = refusal(() => attack(attacker, rest));
    expect(error).toMatchObject({ field, code: "notInGeneration", figures: { name, generation: 5 } });
    expect(error.message).not.toContain("nearest");
  });

  test("is said in words, with custom data too", () => {
    const rules = gen5.withCustom({ species: [{ name: "Mine", from: "Mew" }] });
    expect(refusal(() => rules.stats({ species: "Toxapex" })).message).toContain("Toxapex is not in generation 5");
  });

  test("a misspelling still gets the nearest names", () => {
    const { field, code, figures } = refusal(() => attack({ moves: ["Surf", "Earthquack"] }));
    expect([field, code, figures.nearest[0]]).toEqual(["attacker.moves.1", "unknownName", "Earthquake"]);
  });
});

test("every note of an attack, a profile and a duel has a code", () => {
  const draw = caseMaker(gen9, 3);
  const results = Array.from({ length: 300 }, draw).flatMap((input) => [
    gen9.attack(input),
    gen9.profile(input.attacker),
  ]);
  results.push(gen9.duel({ a: { species: "Mew", moves: ["Fly"] }, b: { species: "Syclant", moves: ["Tackle"] } }));
  for (const { notes, remarks } of results) expect(remarks.map(({ text }) => text)).toEqual(notes);
  const codes = new Set(results.flatMap(({ remarks }) => remarks.map(({ code }) => code)));
  expect(codes.size).toBeGreaterThan(12);
  expect(codes).not.toContain("other");
});

test("species say whether they are fan-made", () => {
  const { species } = gen9.withCustom({ species: [{ name: "Mine", from: "Syclant" }] }).dex;
  expect(["Syclant", "Mew", "Mine"].map((name) => species.find(name).isFanMade)).toEqual([true, false, false]);
});

test("no caller can corrupt the dex", () => {
  const { species, moves, items } = gen9.dex;
  const edits = [
    () => species.find("Skarmory").types.pop(),
    () => Object.assign(species.find("Mew").baseStats, { hp: 1 }),
    () => species.find("Mew").levelUp[0].pop(),
    () => moves.find("Ember").effects.pop(),
    () => Object.assign(items.find("Leftovers"), { rule: "lifeorb" }),
  ];
  for (const edit of edits) expect(edit).toThrow(TypeError);
  expect(new Proxy(species, {}).find("Mega Gengar").name).toBe("Gengar-Mega");
});
