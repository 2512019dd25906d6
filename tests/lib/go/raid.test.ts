import { expect, test } from "vitest";
import { admit } from "../../../web/link/admit.js";
import { goLink } from "../../../web/link/go/format.js";
import { go } from "./support.js";

const machamp = { species: "Machamp", moves: ["Counter", "Dynamic Punch"] };
const snorlax = { species: "Snorlax" };
const codesOf = ({ remarks }) => remarks.map(({ code }) => code);
const against = (boss, more = {}) => go.raid({ attacker: machamp, boss, ...more });

test("Machamp beats a three-star Snorlax in 123.3 s", () => {
  const result = against(snorlax);
  expect(result).toMatchObject({ fast: { damage: 19 }, charged: { damage: 120 }, faints: 4, trainers: 1 });
  expect(result.boss).toMatchObject({ tier: "three-star", cp: 16684, hp: 3600, timer: 180 });
  expect(result.dps).toBeCloseTo(30.17, 2);
  expect(result.tdo).toBeCloseTo(806.7, 1);
  expect(result.seconds).toBeCloseTo(123.3, 1);
  expect(codesOf(result)).toEqual(["raidEstimates", "typicalBoss", "usualRaidTier", "raidLeavesOut"]);
  expect(against({ species: "Mewtwo" }).boss.cp).toBe(54148);
});

test.for([
  ["Shinx", "one-star"],
  ["Machoke", "three-star"],
  ["Lapras", "three-star"],
  ["Darkrai", "five-star"],
  ["Kartana", "five-star"],
  ["Gengar-Mega", "mega"],
  ["Kyogre-Primal", "legendary-mega"],
])("%s is usually in a %s raid", ([species, tier]) => {
  expect(against({ species }).boss.tier).toBe(tier);
});

test("weather, friendship and a named Mega multiply a hit of 119.55", () => {
  const hit = (field) => against(snorlax, { field }).charged.damage;
  expect(hit({ weather: "cloudy", friendship: "best" })).toBe(158);
  expect(hit({ megaBoost: "Lucario-Mega" })).toBe(156);
  expect(hit({ megaBoost: "Gengar-Mega" })).toBe(132);
});

test("any of a boss's moves is the average of its own, which are never elite", () => {
  const taken = (charged) => against({ species: "Mewtwo", fast: "Confusion", charged }).bossDps;
  const each = ["Psychic", "Thunderbolt", "Ice Beam", "Flamethrower", "Focus Blast"].map(taken);
  expect(taken("any")).toBeCloseTo(each.reduce((sum, dps) => sum + dps) / each.length, 9);
  expect(codesOf(against({ species: "Mewtwo", charged: "Psystrike" }))).toEqual(
    expect.arrayContaining(["bossPace", "strangeBossMove", "lobbyTime"]),
  );
});

test.for([
  ["elite", "eliteRaid"],
  ["super-mega", "superMegaRaid"],
  ["shadow-three-star", "shadowRaid"],
])("a tier of %s says what is unconfirmed", ([tier, code]) => {
  expect(codesOf(against({ ...snorlax, tier }))).toContain(code);
});

test("counters are ranked, each as `raid` gives it, and their party has one Mega", () => {
  const boss = { species: "Mewtwo" };
  const { counters, party, count, remarks } = go.raidCounters({ boss, rankBy: "dps", top: 10_000 });
  const rates = counters.map(({ dps }) => dps);
  expect(rates).toEqual(rates.toSorted((a, b) => b - a));
  expect(counters).toHaveLength(count);
  expect(counters.filter(({ species }) => go.dex.species.find(species).isPredicted)).toEqual([]);
  expect(counters.filter(({ dps, seconds }) => !(dps > 0 && Number.isFinite(seconds)))).toEqual([]);
  expect(counters.find(({ name }) => name === "Shadow Tyranitar").tdo).toBe(
    go.raid({ attacker: { species: "Tyranitar", shadow: true }, boss }).tdo,
  );
  expect(party.members.map(({ isMega }) => isMega).toSorted()).toEqual([false, false, false, false, false, true]);
  expect(remarks[0].code).toBe("raidEstimatesOfAll");
});

test("each kind of attacker, and elite moves, can be left out", () => {
  const attackers = { level: 30, megas: false, shadows: false, legendaries: false, without: ["Tyranitar"] };
  const { counters } = go.raidCounters({ boss: { species: "Mewtwo" }, attackers, eliteMoves: false, top: 100 });
  const names = counters.map(({ name }) => name);
  expect(names).toContain("Chandelure");
  expect(names.filter((name) => /Mega$|^Shadow|Darkrai|Tyranitar/.test(name))).toEqual([]);
  expect(counters.filter(({ level, fast, charged }) => level !== 30 || fast.mark || charged.mark)).toEqual([]);
});

test("a list keeps its places and its moves, and names those that have none", () => {
  const attackers = [{ species: "Magikarp" }, { species: "Smeargle" }, machamp];
  const result = go.raidCounters({ boss: snorlax, attackers });
  expect(result.counters.map(({ index }) => index)).toEqual([2, 0]);
  expect(result.counters[0].seconds).toBeCloseTo(123.3, 1);
  expect(result.remarks).toContainEqual(expect.objectContaining({ figures: { names: ["Smeargle"] } }));
  expect(go.raidCounters({ boss: snorlax, attackers: [] })).toMatchObject({ counters: [], party: null });
});

test.for([
  ["boss.fast", { boss: { ...snorlax, fast: "Body Slam" } }],
  ["field.megaBoost", { field: { megaBoost: "Pikachu" } }],
  ["attacker.hp", { attacker: { ...machamp, hp: 5 } }],
  ["attacker.moves", { attacker: { species: "Smeargle" } }],
])("bad input names %s", ([field, input]) => {
  expect(() => against(snorlax, input)).toThrow(expect.objectContaining({ field }));
});

test("a link loses only its bad keys", () => {
  const given = { view: "raid", boss: "nobody", "boss.fast": "surf", "raid.level": "99", "raid.weather": "fog" };
  const { scenario, rejected } = admit(goLink(go), given);
  expect(scenario).toEqual({ view: "raid", "raid.weather": "fog" });
  expect(rejected.map(({ field }) => field)).toEqual(["boss", "boss.fast", "raid.level"]);
});

test("the frailest attacker against the strongest boss still gets sound figures", () => {
  const base = (figure) => ({ baseStats: { attack: figure, defense: figure, stamina: figure } });
  const frail = { ...machamp, species: base(1), level: 1, ivs: { attack: 0, defense: 0, stamina: 0 } };
  const boss = { species: base(999), tier: "elite", fast: "Counter", charged: "Hyper Beam" };
  const { party } = go.raidCounters({ boss, attackers: [frail] });
  expect(party.trainers).toBeNull();
  expect(party.faints).toBe(Math.ceil(20_000 / party.members[0].tdo) - 1);
});
