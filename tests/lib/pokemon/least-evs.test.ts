import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { sum } from "../support.js";

const rules = await load("pokemon");
const assume = { hit: true, critical: false };
const attack = { attacker: { species: "Garchomp", nature: "Adamant", evs: { atk: 252 } }, move: "Earthquake", assume };
const chanceDown = (defender, uses = 1) => rules.attack({ ...attack, defender }).knockout[uses - 1] ?? 1;

test.each([170, 200, 220, 240])(
  "a defender with %i HP left survives with the spread, and with no smaller one",
  (hp) => {
    const toxapex = { species: "Toxapex", nature: "Bold", hp };
    const found = rules.leastEvs({ ...attack, defender: toxapex, goal: "survive" });
    const defences = Array.from({ length: 64 }, (_, step) => 4 * step);
    const def = defences.find((each) => chanceDown({ ...toxapex, evs: { def: each } }) === 0);
    // More HP at full health is no help to one whose HP left is given.
    expect(found?.evs).toEqual(def === undefined ? undefined : { hp: 0, atk: 0, def, spa: 0, spd: 0, spe: 0 });
  },
);

test("the spread keeps enough HP EVs for the HP left", () => {
  // Toxapex has 241 HP with no EVs, so 250 takes 36.
  const defender = { species: "Toxapex", nature: "Bold", hp: 250, evs: { hp: 252 } };
  const { evs } = rules.leastEvs({ ...attack, defender, goal: "survive" });
  expect(evs.hp).toBe(36);
  expect(chanceDown({ ...defender, evs })).toBe(0);
});

test("on a full spread, mayFree gives what is needed and how many EVs to free", () => {
  const ask = (evs, mayFree) =>
    rules.leastEvs({ ...attack, defender: { species: "Mew", evs }, goal: "survive", uses: 2, mayFree });
  const needed = ask({}, false).evs;
  expect(ask({ spa: 252, spe: 252 }, false)).toBeNull();

  const { evs, toFree } = ask({ spa: 252, spe: 252 }, true);
  expect(evs).toEqual({ ...needed, spa: 252, spe: 252 });
  expect(toFree).toBe(sum(Object.values(evs)) - 510);
  expect(chanceDown({ species: "Mew", evs: { ...evs, spa: 252 - toFree } }, 2)).toBe(0);
  expect(ask({}, true)).toMatchObject({ evs: needed, toFree: 0 });
});

test("mayFree serves an attacker too, and still gives null where no EVs would do", () => {
  const attacker = { species: "Garchomp", evs: { hp: 252, spe: 252 } };
  const input = { ...attack, attacker, defender: { species: "Mew" }, goal: "knockout", chance: 0.5, mayFree: true };
  const { evs, toFree } = rules.leastEvs({ ...input, uses: 2 });
  expect(toFree).toBe(evs.atk - 6);
  expect(rules.leastEvs(input)).toBeNull();
});

test("more Defense can hurt: past Sp. Def it turns Download to the stat that Psyshock uses", () => {
  // The best roll is ⌊⌊42 × 351 × 200 / Defense⌋ / 50⌋ + 2: 301 at 197, and 299 at 198. At 259, with 300 for 200, 343.
  const species = { baseStats: { hp: 80, atk: 80, def: 80, spa: 80, spd: 80, spe: 80 }, types: ["normal"] };
  const input = {
    attacker: { species, ability: "download", stats: { spa: 200 } },
    defender: { species, stats: { hp: 301, spd: 210 } },
    move: { from: "psyshock", power: 351 },
    assume,
  };
  expect(rules.attack({ ...input, defender: { ...input.defender, evs: { def: 252 } } }).max).toBe(343);
  expect(rules.leastEvs({ ...input, goal: "survive" }).evs).toMatchObject({ hp: 0, def: 8 });
  const goals = [{ goal: "survive", foe: input.attacker, move: input.move, assume }];
  expect(rules.findSpread({ monster: input.defender, goals, natures: ["serious"] }).spread.evs.def).toBe(8);
});

test("more Attack can hurt: a weaker hit stops short of a Figy Berry", () => {
  // The least of the 64 amounts that the plain call says will do, for each power at which the most will not.
  const amounts = Array.from({ length: 64 }, (_, step) => 4 * step);
  const defender = { species: "Mew", item: "figy-berry" };
  const cases = [130, 135, 140, 145].map((power) => {
    const input = { defender, move: { type: "normal", category: "physical", power }, assume };
    const chanceWith = (atk) => rules.attack({ ...input, attacker: { species: "Mew", evs: { atk } } }).knockout[2] ?? 1;
    const chance = Math.max(...amounts.map(chanceWith));
    const found = rules.leastEvs({ ...input, attacker: { species: "Mew" }, goal: "knockout", uses: 3, chance });
    expect(found?.evs.atk).toBe(amounts.find((atk) => chanceWith(atk) >= chance));
    return chanceWith(252) < chance;
  });
  expect(cases).toContain(true);
});
