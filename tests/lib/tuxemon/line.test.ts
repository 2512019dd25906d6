import { describe, expect, test } from "vitest";
import { importMod, load } from "../../../web/lib/index.js";
import { refusal } from "../support.js";
import { emberMod, filesOf } from "./mod-fixtures.js";

const game = await load("tuxemon");
const design = await load("tuxemon-design", { damageDivisor: 20 });
const rockitten = { species: "rockitten", level: 12 };
const nut = { species: "nut", level: 10 };

const ram = (rules, { attacker = {}, defender = {}, ...rest } = {}) =>
  rules.attack({ attacker: { ...rockitten, ...attacker }, defender: { ...nut, ...defender }, move: "ram", ...rest });

const inBoth = [
  [{ attacker: { stages: { melee: 2 } } }, "Rockitten (+2 Melee)"],
  [{ defender: { stages: { armour: -1 } } }, "Nut (−1 Armour"],
  [{ defender: { hp: 20 } }, "Nut (20 HP left"],
  [{ attacker: { stats: { melee: 300 } } }, "stats set to 300 Melee"],
  [{ attacker: { warm: "salty" } }, "Rockitten (Salty)"],
  [{ assume: { hit: true } }, "always hits"],
] as const;

describe("a copied line names all that changed its figures", () => {
  test.for([
    ...inBoth,
    [{ defender: { status: "poison" } }, "Nut (Poison"],
    [{ attacker: { item: "die" } }, "holding Die"],
    [{ attacker: { ivs: { melee: 15 }, training: { melee: 40 } } }, "IVs 15 Melee, training 40 Melee"],
    [{ defender: { custom: { hp: -5 } } }, "boosts −5 HP"],
    [{ defender: { currentTypes: ["fire"] } }, "now fire"],
    [{ attacker: { moveBoosts: [{ move: "ram", power: 1 }] } }, "boosted Ram"],
    [{ field: { foes: 2 } }, "2 foes"],
    [{ move: { range: "melee", power: 2, types: ["fire"] } }, "(fire, melee, power 2)"],
  ])("in the game: %j", ([change, words]) => expect(ram(game, change).text).toContain(words));

  test.for([
    ...inBoth,
    [{ attacker: { experience: { melee: 3 } } }, "Experience 3 Melee"],
    [{ defender: { subElement: { armour: 1 } } }, "sub-element +1 Armour"],
    [{ field: { multipliers: [1.5] } }, "design rules ÷ 20, × 1.5"],
    [{ move: { range: "melee", power: 0.3 } }, "Base Power 30%"],
  ])("in the design: %j", ([change, words]) => expect(ram(design, change).text).toContain(words));

  test("and nothing that did not", () => {
    expect(ram(game, { attacker: { ivs: { speed: 9 } } }).text).toMatch(/^Lv 12 Rockitten, Ram on Lv 10 Nut: /);
  });

  test("the rules' options and a mod", async () => {
    const { data } = await importMod(filesOf(emberMod));
    expect(ram(await load("tuxemon", { data })).text).toContain("(mod ember)");
    const modded = await load("tuxemon-design", { data, tasteScope: "base-term" });
    const setting = "(design rules, tastes on the base term, mod ember)";
    expect(ram(modded).text).toContain(setting);
    expect(modded.duel({ a: rockitten, b: nut }).text).toContain(setting);
  });

  test("a pinned critical hit is the damage quoted", () => {
    // The sheet's even monster at level 50: 80–108, or 120–162 on a critical hit.
    const even = { species: { stars: { hp: 3, melee: 3, armour: 3, ranged: 3, dodge: 3, speed: 3 } }, level: 50 };
    const attack = { attacker: even, defender: even, move: { range: "melee", power: 0.25 } };
    expect(design.attack(attack).landed).toEqual({ min: 80, max: 108 });
    const result = design.attack({ ...attack, assume: { critical: true } });
    expect(result).toMatchObject({ min: 80, max: 108, landed: { min: 120, max: 162 } });
    expect(result.text).toContain("always critical): 120–162");
  });
});

test.for([game, design])("a duel's sentence tells the sides apart, and gives their state", (rules) => {
  expect(rules.duel({ a: nut, b: nut }).text).toMatch(/^The first Lv 10 Nut beats the second /);
  const { text } = rules.duel({ a: { ...rockitten, hp: 9 }, b: nut, policy: { b: "random" } });
  expect(text).toContain("Lv 12 Rockitten (9 HP left) beats Lv 10 Nut (moves at random");
});

describe("a knockout that comes sooner or later than it looks says why", () => {
  test("the first example", () => {
    const [attacker, defender] = ["memnomnom", "spighter"].map((species) => ({ species, level: 20 }));
    const result = game.attack({ attacker, defender, move: "sand spray" });
    expect([result.max, result.hp, result.knockout.findIndex(Boolean) + 1]).toEqual([54, 189, 3]);
    expect(result.sooner).toBe("sooner because of Blinded");
    expect(result.text).toContain("(sooner because of Blinded)");
  });

  test("a status of the target's, and not a bystander", () => {
    const move = { range: "melee", power: 0.2 };
    const { sooner } = ram(game, { attacker: { status: "lockdown" }, defender: { status: "poison" }, move });
    expect(sooner).toBe(`sooner because of ${game.dex.statuses.nameOf("poison")}`);
    expect(ram(game, { defender: { status: "recover" }, move }).sooner).toMatch(/^later because of Recover/);
    expect(ram(game, { move })).not.toHaveProperty("sooner");
  });
});

test("what it takes to survive counts from the HP that is left", () => {
  const question = { attacker: rockitten, defender: { ...nut, hp: 40 }, move: "mudslide", hits: 1 };
  // Mudslide deals 47.
  const added = (goal) => Object.values(game.least({ ...question, goal }).training ?? { none: 1 }).some(Boolean);
  expect([added("knockout"), added("survive")]).toEqual([false, true]);
  const level = game.least({ ...question, goal: "survive" }).level as number;
  const damageAt = (at) => game.attack({ attacker: rockitten, defender: { ...nut, level: at }, move: "mudslide" }).max;
  expect([damageAt(level - 1) >= 40, damageAt(level) < 40]).toEqual([true, true]);
});

test("Faint is not offered as a status, though a call may name it", () => {
  const slugs = ({ all }) => all.map(({ slug }) => slug);
  expect(slugs(game.dex.pickableStatuses)).toEqual(slugs(game.dex.statuses).filter((slug) => slug !== "faint"));
  expect(refusal(() => game.stats({ ...nut, status: "fain" })).message).not.toContain("Faint");
  expect(game.capture({ target: { ...nut, status: "faint" } }).chance).toBe(game.capture({ target: nut }).chance);
});
