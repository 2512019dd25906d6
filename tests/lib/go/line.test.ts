import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";

const go = await load("go");

const counter = ({ attacker = {}, defender = {}, field = {} }) =>
  go.attack({
    attacker: { species: "machamp", ...attacker },
    defender: { species: "snorlax", ...defender },
    move: { type: "fighting", power: 12 },
    field,
  });

describe("the line and the conditions name all that changed the figures", () => {
  test("in a gym", () => {
    const { text, conditions } = counter({
      attacker: { shadow: true },
      defender: { gymDefender: true, hp: 50 },
      field: { weather: "cloudy", friendship: "best", megaBoost: "same-type", dodged: true },
    });
    const around = ["cloudy weather", "best friendship", "ally’s Mega of the same type", "dodged"];
    expect(conditions).toEqual(["shadow attacker", "gym defender", "50 HP left", ...around]);
    expect(text).toContain("Lv 40 Shadow Machamp 15/15/15, Fighting 12 on Lv 40 Snorlax 15/15/15");
    expect(text).toContain(`(gym defender, 50 HP left) in a gym (${around.join(", ")}): `);
  });

  test("in a trainer battle", () => {
    const { text, conditions } = counter({
      attacker: { stages: { attack: 2 } },
      defender: { shadow: true, stages: { defense: -1 } },
      field: { trainerBattle: true, charge: "nice" },
    });
    expect(conditions).toEqual(["+2 Attack", "shadow defender", "−1 Defense", "trainer battle", "nice charge"]);
    expect(text).toMatch(/\(\+2 Attack\), .* \(−1 Defense\) in a trainer battle \(nice charge\): /);
  });

  test("and not weather that boosts other types", () => {
    expect(counter({ field: { weather: "rain" } }).conditions).toEqual([]);
  });
});

describe("the cost of a league's best level", () => {
  const azumarill = { species: "azumarill", ivs: { attack: 0, defense: 15, stamina: 15 } };

  test("is that of powering up to it", () => {
    // Two steps each at 10,000, 11,000, 11,000, 12,000 and 12,000 Stardust, and one at 13,000.
    expect(go.leagueCost({ ...azumarill, from: 40 })).toMatchObject({
      level: 45.5,
      to: 45.5,
      cost: { stardust: 125_000, candy: 0 },
    });
    expect(go.leagueCost({ ...azumarill, from: 45.5 }).cost).toEqual({ stardust: 0, candy: 0, xlCandy: 0 });
  });

  test("is absent for one that is past it", () => {
    const result = go.leagueCost({ ...azumarill, from: 46 });
    expect(result).toMatchObject({ level: 45.5, to: null, cost: null, remarks: [{ code: "overCap" }] });
  });

  test("leaves the last level to a Best Buddy", () => {
    expect(go.leagueCost({ ...azumarill, from: 40, cpCap: 2500, levelCap: 51 })).toMatchObject({ level: 51, to: 50 });
  });
});
