import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { peerRolls } from "./oracle/peer.js";
import { variantDifferences } from "./oracle/variant-differences.js";
import { poweredDamage, startPowered } from "./simulated/powered.js";

const rules = { 7: await load("pokemon", { generation: 7 }), 8: await load("pokemon", { generation: 8 }) };
const mew = { species: "Mew" };
const codesOf = ({ remarks }) => remarks.map(({ code }) => code);

const examples = Object.entries(variantDifferences).flatMap(([title, { evidence }]) =>
  evidence.map((each) => ({ title, ...each })),
);

test.for(examples)("the simulator sides with us: $title", { timeout: 0 }, ({ title, generation, input }) => {
  const dealt = [0, 1, 2].flatMap((seed) => poweredDamage(generation, input, seed) ?? []);
  const result = rules[generation].attack(input);
  expect(variantDifferences[title].holds(input, result)).toBeTruthy();
  expect(result.rolls).toEqual(expect.arrayContaining(dealt));
  expect(peerRolls(generation, input)).not.toEqual(expect.arrayContaining(dealt));
});

test("a Z-Move is used once, and only if the crystal fits", () => {
  const attacker = { species: "Garchomp", item: "Groundium Z", zMove: true };
  const defender = { species: "Skarmory", ability: "Keen Eye", item: "Iron Ball", stats: { hp: 2000 } };
  const ask = (move) => rules[7].attack({ attacker, defender, move });
  expect(ask("Earthquake").text).toMatch(/^0 Atk Garchomp Tectonic Rage \(180 BP\) vs\. .*\(then Earthquake/);
  expect(codesOf(ask("Dragon Claw"))).toContain("unfitCrystal");
  expect(ask("Dragon Claw").move.name).toBe("Dragon Claw");
});

test("Dynamax doubles HP for three turns, and then halves what is left", () => {
  // 1000 HP less three tosses of 100 is 700, which becomes 350: four more.
  const defender = { ...mew, stats: { hp: 500 }, dynamax: true };
  const result = rules[8].attack({ attacker: mew, defender, move: "Seismic Toss" });
  expect(result).toMatchObject({ hp: 1000, maxHp: 1000, knockout: [0, 0, 0, 0, 0, 0, 1] });
  expect(result.text).toContain("Dynamax Mew");
  const [row] = rules[8].sweep({
    attacker: mew,
    defender: { stats: { hp: 500 }, dynamax: true },
    move: "Seismic Toss",
  });
  expect(row).toMatchObject({ maxHp: 1000, uses: 7 });
});

test("a move of the user's own takes the power of its bracket", () => {
  const powerOf = (generation, attacker, type) =>
    rules[generation]
      .attack({ attacker: { ...mew, ...attacker }, defender: mew, move: { type, power: 80 } })
      .steps.find(({ name }) => name === "Power").value;
  expect(powerOf(7, { zMove: true }, "fire")).toBe(160);
  expect([powerOf(8, { dynamax: true }, "fire"), powerOf(8, { dynamax: true }, "poison")]).toEqual([130, 90]);
});

test("what is left out is said, and other generations refuse", () => {
  const attacker = { species: "Snorlax", gigantamax: true };
  expect(codesOf(rules[8].attack({ attacker, defender: mew, move: "Body Slam" }))).toContain("sideEffectLeftOut");
  expect(() => rules[7].stats({ ...mew, dynamax: true })).toThrow("Dynamax is not in generation 7");
  expect(() => rules[8].stats({ ...mew, zMove: true })).toThrow("Z-Move is not in generation 8");
});

const side = (species, move, rest) => ({ species, moves: [move], ...rest });
const max = { dynamax: true };

test.for([
  ["one Z-Move", 7, side("Mew", "Fire Blast", { item: "Firium Z", zMove: true }), side("Celebi", "Energy Ball")],
  ["Z-Toxic", 7, side("Mew", "Toxic", { item: "Poisonium Z", zMove: true }), side("Snorlax", "Strength")],
  ["Max Airstream", 8, side("Gyarados", "Bounce", { ...max, ability: "Moxie" }), side("Mew", "Psychic", max)],
  ["Max Guard", 8, side("Mew", "Toxic", max), side("Snorlax", "Strength", { ...max, item: "Choice Band" })],
  ["G-Max Wildfire", 8, side("Charizard", "Ember", { gigantamax: true }), side("Blissey", "Seismic Toss")],
])("a duel's odds are the simulator's: %s", { timeout: 0 }, ([, generation, a, b]) => {
  const games = 60;
  let [wins, turns] = [0, 0];
  for (let seed = 0; seed < games; seed++) {
    const { battle, playTurn } = startPowered(generation, { a, b }, seed);
    while (!battle.ended) playTurn();
    wins += Number(battle.winner === "a");
    turns += battle.turn;
  }
  const result = rules[generation].duel({ a, b });
  const margin = 4 * Math.sqrt((result.win * (1 - result.win)) / games) + 0.02;
  expect(Math.abs(wins / games - result.win)).toBeLessThan(margin);
  expect(Math.abs(turns / games - result.meanTurns)).toBeLessThan(0.4);
});

test("what a Max Move does between uses is not put down to the move that it comes from", () => {
  const sooners = ["Mew", "Snorlax", "Slowbro", "Clefable", "Milotic"].flatMap((species) =>
    [{}, max].map((rest) => {
      const attacker = { species: "Machamp", level: 70, dynamax: true };
      return rules[8].attack({ attacker, defender: { species, ...rest }, move: "Brick Break" }).sooner;
    }),
  );
  expect(sooners.filter(Boolean).length).toBeGreaterThan(0);
  expect(sooners.join()).not.toContain("Brick Break");
});

test("a status move that works has no type matchup", () => {
  const on = (move, species) => rules[8].attack({ attacker: mew, defender: { species }, move }).effectiveness;
  expect([on("Protect", "Gengar"), on("Growl", "Gengar"), on("Thunder Wave", "Rhydon")]).toEqual([1, 1, 0]);
});
