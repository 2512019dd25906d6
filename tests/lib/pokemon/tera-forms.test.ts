import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { loadCore } from "../../../web/lib/pokemon/core.js";
import { entrantsOf, ourReplay, theirReplay } from "./census/replay.js";

const rules = await load("pokemon");

const second = (species, ability, teraType, plan, item?) => ({ species, ability, item, teraType, teraTurn: 2, plan });
const ogerpon = (mask, ability, type) => second(`Ogerpon-${mask}`, ability, type, ["Ivy Cudgel"], `${mask} Mask`);
const teal = second("Ogerpon", "Defiant", "grass", ["Giga Drain"]);
const terapagos = (...plan) => second("Terapagos-Terastal", "Tera Shell", "stellar", plan, "Leftovers");
const foe = (move, rest = {}) => ({
  species: "Mew",
  ability: "Run Away",
  evs: { hp: 252, def: 252 },
  plan: [move, move, move, move],
  ...rest,
});
const hands = { species: "Iron Hands", ability: "Quark Drive", evs: { hp: 252, spd: 252 } };

test.for([
  ["Teal Ogerpon outspeeds at once", teal, foe("Seismic Toss", { evs: { spe: 252 } })],
  [
    "Hearthflame Ogerpon loses Mold Breaker",
    ogerpon("Hearthflame", "Mold Breaker", "fire"),
    foe("Tackle", { ability: "Flash Fire" }),
  ],
  ["Wellspring Ogerpon loses Water Absorb", ogerpon("Wellspring", "Water Absorb", "water"), foe("Surf")],
  ["Cornerstone Ogerpon hardens", ogerpon("Cornerstone", "Sturdy", "rock"), foe("Aqua Jet")],
  ["Neutralizing Gas stops Embody Aspect", teal, foe("Tackle", { ability: "Neutralizing Gas" })],
  ["Terapagos gains HP and keeps its boost", terapagos("Rapid Spin"), foe("Seismic Toss")],
  ["Terapagos loses Tera Shell", terapagos("Splash", "Tera Starstorm"), foe("Mach Punch")],
  ["Teraform Zero ends the weather", terapagos("Surf"), foe("Tackle", { ability: "Sand Stream" })],
  ["Teraform Zero ends Quark Drive", terapagos("Swift"), foe("Spark", hands), { terrain: "electric" }],
])("Terastallizing in a duel is as in the simulator: %s", async ([, a, b, field = {}]) => {
  const staging = { a, b, field };
  const ours = ourReplay(await loadCore(), 9, staging, entrantsOf(rules, staging));
  expect(ours.turns.length).toBeGreaterThan(2);
  expect(ours.turns).toEqual(theirReplay(9, staging).turns);
});

test("best play counts on the 130 HP that Terapagos gains", () => {
  // It is the slower and needs two turns, so it must outlast two hits of 100.
  const tosser = (species, hp) => ({ species, hp, moves: ["Seismic Toss"] });
  const adviceAt = (hp) => {
    const a = { ...tosser("Terapagos-Terastal", hp), teraType: "stellar" };
    return rules.duel({ a, b: tosser("Mew", 200), policy: { a: "best" } });
  };
  expect([70, 71].map((hp) => adviceAt(hp).win)).toEqual([0, 1]);
  expect(adviceAt(71).advice[0].id).toBe("tera.0");
  expect(adviceAt(71).notes.join()).not.toMatch(/Not modelled|Stellar boost/);
});
