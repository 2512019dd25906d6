import { describe, expect, test } from "vitest";
import { packed } from "../../../web/app/pokemon/building/packing.js";
import { load } from "../../../web/lib/index.js";
import { goalsIn, teamIn } from "../../../web/link/pokemon/building.js";
import { linkFormatOf, openLink } from "../views.js";

const rules = await load("pokemon");

describe("the grid", () => {
  // Seismic Toss deals its user's level, so the turns are HP ÷ 100.
  const tosser = (hp, spe, more = {}) => ({ species: "mew", stats: { hp, spe }, moves: ["seismic-toss"], ...more });
  const cellOf = (own, foe, field?) => rules.teamGrid({ a: [own], b: [foe], field }).cells[0][0];

  test("fewer turns win, and then Speed", () => {
    const { cells } = rules.teamGrid({
      a: [tosser(300, 50), tosser(301, 10)],
      b: [tosser(300, 49), tosser(300, 50), tosser(300, 51), tosser(401, 1)],
    });
    expect(cells.map((row) => row.map(({ winner }) => winner))).toEqual([
      ["a", null, "b", "b"],
      ["a", "a", "a", "b"],
    ]);
    expect(cells[0].map(({ first }) => first)).toEqual([1, 0.5, 0, 1]);
    expect(cells[1][3].deals).toEqual({ move: "Seismic Toss", min: 100, max: 100, maxHp: 401, turns: 5, chance: 1 });
    expect(cells[1][3].takes.turns).toBe(4);
  });

  test("priority, Quick Claw, Trick Room and each side's own Tailwind decide who is first", () => {
    const [slow, fast] = [tosser(100, 60), tosser(1, 100)];
    expect(cellOf({ ...slow, moves: ["quick-attack"] }, fast)).toMatchObject({ first: 1, winner: "a" });
    expect(cellOf({ ...slow, item: "quick-claw" }, fast).first).toBeCloseTo(0.2, 12);
    const fields = [{ trickRoom: true }, { attackerSide: { tailwind: true } }, { defenderSide: { tailwind: true } }];
    expect(fields.map((field) => cellOf(slow, fast, field).first)).toEqual([1, 1, 0]);
  });

  test("a side's conditions guard it whoever attacks, and a move that cannot knock out has no turns", () => {
    const cell = cellOf(tosser(100, 1), tosser(900, 2), { attackerSide: { protect: true } });
    expect(cell).toMatchObject({ deals: { turns: 9 }, takes: { turns: null, chance: 0 }, winner: "a" });
  });

  test("Explosion wins nothing", () => {
    expect(cellOf(tosser(900, 9, { moves: ["explosion"] }), tosser(1, 1)).winner).toBeNull();
  });
});

describe("speed tiers", () => {
  // Base 102 at level 50: 122 untrained, 154 with 252 EVs, and 169 if Jolly too.
  const monster = { species: "garchomp", level: 50 };
  const at = (spe, more = {}) => ({ species: "mew", stats: { spe }, ...more });

  test("orders the foes, and gives the EVs to pass each", () => {
    const { speed, tiers, next } = rules.speedTiers({ monster, foes: [100, 169, 122, 160, 130].map((spe) => at(spe)) });
    expect(speed).toBe(122);
    // 146 × 1.1 is only 160, so 161 takes 147: 25 more, for 196 EVs.
    expect(tiers.map(({ foe, first, evs, evsWithNature }) => [foe, first, evs, evsWithNature])).toEqual([
      [1, 0, null, null],
      [3, 0, null, 196],
      [4, 0, 68, 0],
      [2, 0.5, 4, 0],
      [0, 1, 0, 0],
    ]);
    expect(next.foe).toBe(2);
  });

  test("Scarf, Tailwind and paralysis count on either side", () => {
    const { speed, tiers } = rules.speedTiers({
      monster: { ...monster, item: "choice-scarf" },
      foes: [at(101, { status: "paralysis" }), at(101, { item: "choice-scarf" })],
      field: { defenderSide: { tailwind: true } },
    });
    expect([speed, ...tiers.map((tier) => tier.speed)]).toEqual([183, 303, 101]);
  });

  test("under Trick Room the slowest is first, and the EVs are the most that will do", () => {
    const { tiers, next } = rules.speedTiers({ monster, foes: [at(130), at(115)], field: { trickRoom: true } });
    // 129 is 7 more, for 52 EVs. 127 × 0.9 is 114, for 36.
    expect(tiers).toMatchObject([
      { speed: 115, first: 0, evs: null, evsWithNature: 36 },
      { speed: 130, first: 1, evs: 52 },
    ]);
    expect(next.speed).toBe(115);
  });

  test("says what it leaves out", () => {
    const foes = [at(1, { item: "quick-claw" }), { species: "kingdra" }, { species: "flutter-mane" }];
    const codes = rules.speedTiers({ monster, foes }).remarks.map(({ code }) => code);
    expect(codes).toEqual(["orderByItem", "speedNeedsField", "boostUnset"]);
  });
});

describe("links", () => {
  test("a real set, and a name with a colon, come back from a list as they went in", async () => {
    const link = await linkFormatOf("pokemon");
    const { sets } = await rules.realSets("vgc-reg-i");
    const monsters = [...sets.map(({ monster }) => monster), { species: "Type: Null", moves: ["U-turn", "Iron Head"] }];
    const back = teamIn(monsters.map((monster) => packed(link, monster)).join(), link.monsterKeys);
    expect(back.slice(0, -1)).toEqual(monsters.slice(0, -1));
    expect(rules.profile(back.at(-1))).toEqual(rules.profile(monsters.at(-1)));
    expect(goalsIn("mew:goal~survive:with~surf:chance~90:level~5", link.monsterKeys)).toEqual([
      { goal: "survive", foe: { species: "mew", level: 5 }, move: "surf", uses: 1, chance: 0.9 },
    ]);
  });

  test("a wrong item of a list is dropped alone", async () => {
    const { scenario } = await openLink("pokemon", {
      "grid.yours": "mew,nobody,mew:level~0,mew:colour~red,ditto",
      goals: "mew:goal~survive,mew:goal~outspeed,mew",
    });
    expect(scenario).toEqual({ "grid.yours": "mew,ditto", goals: "mew:goal~outspeed" });
  });
});
