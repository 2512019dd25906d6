import * as mod from "@pkmn/mods/champions";
import { Battle, Dex } from "@pkmn/sim";
import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { switchingTo } from "../../../web/link/pokemon/stat-points.js";

const rules = await load("pokemon", { generation: "champions" });
const garchomp = { species: "Garchomp", nature: "Adamant", evs: { hp: 2, atk: 32, spe: 32 } };

test("each stat point adds 1 at level 50, which is the default, and IVs count as 31", () => {
  const stats = { hp: 185, atk: 200, def: 115, spa: 90, spd: 105, spe: 154 };
  expect(rules.profile(garchomp)).toMatchObject({ level: 50, stats });
  expect(rules.stats({ ...garchomp, level: 50, ivs: { atk: 0 } })).toEqual(stats);
});

test("stat points stop at 32 each and 66 in all", () => {
  expect(rules.caps(garchomp)).toMatchObject({ total: 66, perStat: { atk: 32 } });
  expect(() => rules.stats({ ...garchomp, evs: { atk: 33 } })).toThrow(/evs.atk.*32/);
  expect(() => rules.stats({ ...garchomp, evs: { hp: 3, atk: 32, spe: 32 } })).toThrow(/evs.*66/);
});

test("what only other games have is refused by name", () => {
  expect(() => rules.stats({ ...garchomp, tera: "fire" })).toThrow("Terastallizing is not in Champions");
  expect(() => rules.stats({ species: "Mewtwo" })).toThrow("Mewtwo is not in Champions");
});

test("moves have Champions' figures, and species its learnsets", async () => {
  expect(rules.move("Protect")).toMatchObject({ pp: 5, maxPp: 8 });
  expect(rules.move("Swords Dance").maxPp).toBe(20);
  expect(rules.move("Trop Kick").power).toBe(85);
  expect(rules.move("Iron Head").effects).toMatchObject([{ chance: 0.2 }]);
  expect((await rules.learnset("Garchomp-Mega")).tm).toContain("earthquake");
  expect(rules.profile(garchomp).moves).toHaveLength(4);
});

test("under Mega Sol, sand does not harden a Rock type", async () => {
  const attack = {
    attacker: { species: "Meganium-Mega", ability: "Mega Sol" },
    defender: { species: "Tyranitar-Mega" },
    move: "Weather Ball",
  };
  const inSand = { ...attack, field: { weather: "sand" } };
  expect(rules.attack(inSand).rolls).toEqual(rules.attack(attack).rolls);
  expect((await load("pokemon")).attack(inSand)).toMatchObject({ min: 63, max: 75 });
});

test("a move that breaks Disguise stays neutral for its later hits, as in the simulator", () => {
  const attacker = { species: "Heracross-Mega", ability: "Skill Link", stages: { atk: -6 } };
  const defender = { species: "Mimikyu", ability: "Disguise" };
  const team = ({ species, ability }, move) => [{ species, ability, moves: [move], level: 50, nature: "Hardy" }];
  Dex.mod("champions", mod);
  const format = new Dex.Format({ name: "Champions", effectType: "Format", mod: "champions", ruleset: [] });
  const battle = new Battle({
    format,
    p1: { team: team(attacker, "Pin Missile") },
    p2: { team: team(defender, "Splash") },
  });
  // Every move hits, at its highest roll, and none is critical.
  battle.randomChance = (numerator) => numerator > 1;
  battle.randomizer = (damage) => damage;
  const [[user], [target]] = [battle.p1.active, battle.p2.active];
  user.boosts.atk = -6;
  battle.makeChoices("move 1", "move 1");

  const { outcomes } = rules.attack({
    attacker,
    defender,
    move: "Pin Missile",
    assume: { hit: true, critical: false },
  });
  expect(battle.log.join()).not.toContain("-resisted");
  expect(outcomes.at(-1).damage).toBe(target.maxhp - target.hp);
});

test("the least stat points come one at a time", () => {
  const attack = { attacker: { species: "Garchomp" }, defender: { species: "Snorlax", hp: 85 }, move: "Earthquake" };
  const withPoints = (atk) => rules.attack({ ...attack, attacker: { species: "Garchomp", evs: { atk } } }).min;
  const { evs } = rules.leastEvs({ ...attack, goal: "knockout", defender: { species: "Snorlax", hp: withPoints(21) } });
  expect(withPoints(evs.atk)).toBe(withPoints(21));
  expect(withPoints(evs.atk - 1)).toBeLessThan(withPoints(21));
});

test.for([
  ["paralysis", 7 / 8],
  ["freeze", 1 / 4],
])("under %s a monster moves first time with chance %f", ([status, chance]) => {
  const a = { species: "Garchomp", status, hp: 1, moves: ["Aqua Jet"] };
  const b = { species: "Snorlax", hp: 1, moves: ["Aerial Ace"] };
  expect(rules.duel({ a, b }).win).toBeCloseTo(chance);
});

test("a change of generation keeps what a spread is worth", () => {
  const points = switchingTo("champions", { generation: "9", "a.evs.atk": "252", "b.evs.hp": "4" });
  expect(points).toEqual({ generation: "champions", "a.evs.atk": "32", "b.evs.hp": "1" });
  expect(switchingTo("8", points)).toEqual({ generation: "8", "a.evs.atk": "252", "b.evs.hp": "4" });
});
