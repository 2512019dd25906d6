import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import exceptions from "../../fixtures/go-stat-exceptions.json";
import { refusal } from "../support.js";
import { cps, multipliers, prices } from "./published.js";
import { go, triple } from "./support.js";

const baseOf = (name) => go.dex.species.find(name).baseStats;

describe("stats", () => {
  test.each(cps)("%s (%s) with %s at level %s has %s CP", (species, base, ivs, level, cp) => {
    expect(baseOf(species)).toEqual(triple(base));
    expect(go.stats({ species, level, ivs: triple(ivs) }).cp).toBe(cp);
  });

  test("all 109 multipliers agree to 15 decimals", () => {
    expect(multipliers).toHaveLength(109);
    multipliers.forEach((multiplier, halves) => {
      expect(go.profile({ species: "Mew", level: 1 + halves / 2 }).multiplier).toBeCloseTo(multiplier, 15);
    });
  });

  test("published HP, Attack and Defense", () => {
    expect(go.stats({ species: "Pikachu", level: 25.5, ivs: { stamina: 12 } }).hp).toBe(82);
    expect(go.stats({ species: "Elgyem", level: 10, ivs: { stamina: 10 } }).hp).toBe(65);
    expect(go.stats({ species: "Azumarill", level: 45.5, ivs: { attack: 0 } })).toEqual({
      attack: expect.closeTo(91.59, 2),
      defense: expect.closeTo(136.57, 2),
      hp: 196,
      cp: 1499,
    });
  });

  test("the 32-bit multiplier decides the close cases", () => {
    expect(go.stats({ species: { baseStats: triple("100/100/485") }, level: 1 }).hp).toBe(46);
    expect(go.stats({ species: "Pawniard", level: 49.5, ivs: triple("4/15/14") }).cp).toBe(1501);
  });

  test("HP is at least 10, and doubles after rounding in a gym, with a note", () => {
    expect(go.stats({ species: "Shedinja", level: 1 }).hp).toBe(10);
    expect(go.stats({ species: "Shedinja", level: 50 }).hp).toBe(13);
    expect(go.profile({ species: "Shedinja" }).notes).toEqual([expect.stringContaining("unconfirmed")]);
    // 511 × 0.7903 = 403.8
    const { stats, notes } = go.profile({ species: "Blissey", gymDefender: true });
    expect(stats).toMatchObject({ hp: 806, cp: 2757 });
    expect(notes).toEqual([expect.stringContaining("after 2020")]);
  });

  test("growth has every half level", () => {
    const growth = go.growth({ species: "Mewtwo" });
    expect(growth).toHaveLength(101);
    expect(growth[78]).toMatchObject({ level: 40, cp: 4178 });
    expect(go.growth({ species: "Mewtwo", level: 53 }).at(-1).level).toBe(53);
  });

  test("evolving keeps the level and IVs, and reaches Megas", () => {
    const forms = go.evolutions({ species: "Charmander", level: 50 });
    expect(forms.map(({ name }) => name)).toEqual(["Charmeleon", "Charizard", "Charizard-Mega-X", "Charizard-Mega-Y"]);
    expect(forms[3]).toMatchObject({ cp: 5037, isMega: true });
  });

  test.each([
    ["0/0/0", 0],
    ["15/7/0", 0],
    ["15/8/0", 1],
    ["15/14/0", 1],
    ["15/15/0", 2],
    ["15/15/6", 2],
    ["15/15/7", 3],
    ["15/15/14", 3],
    ["15/15/15", 4],
  ])("%s has %s stars", (ivs, stars) => expect(go.profile({ species: "Mew", ivs: triple(ivs) }).stars).toBe(stars));
});

describe("base stats", () => {
  test("the 37 species that the rule misses have the game’s figures", () => {
    expect(exceptions).toHaveLength(37);
    for (const { name, baseStats } of exceptions) expect(Object.values(baseOf(name)), name).toEqual(baseStats);
  });

  test("the 9% reduction hits just the species that it does in the game", async () => {
    const { Dex } = await import("@pkmn/dex");
    const staminaOf = (name) => 1.75 * Dex.species.get(name).baseStats.hp + 50;
    const derived = go.dex.species.all.filter(
      ({ name, isPredicted }) =>
        !isPredicted && name !== "Gimmighoul" && !exceptions.some((each) => each.name === name),
    );
    const reducedTo = (share) =>
      derived
        .filter(({ name, baseStats }) => baseStats.stamina === Math.round(staminaOf(name) * share))
        .map(({ name }) => name)
        .filter((name) => !name.startsWith("Arceus-"));
    expect(reducedTo(0.91).join(", ")).toBe(
      "Mewtwo, Ho-Oh, Slaking, Kyogre, Groudon, Rayquaza, Dialga, Dialga-Origin, Palkia, Palkia-Origin, Regigigas, " +
        "Giratina, Giratina-Origin, Arceus, Reshiram, Zekrom, Kyurem, Kyurem-Black, Kyurem-White, Xerneas, Yveltal, " +
        "Zygarde-Complete, Hoopa, Hoopa-Unbound, Solgaleo, Lunala, Buzzwole, Kartana, Necrozma-Dusk-Mane, " +
        "Necrozma-Dawn-Wings, Necrozma-Ultra, Eternatus, Eternatus-Eternamax, Spectrier, Calyrex-Ice, Calyrex-Shadow, " +
        "Baxcalibur, Koraidon, Miraidon, Raging Bolt",
    );
    expect(reducedTo(0.97).join(", ")).toBe(
      "Mewtwo-Mega-X, Mewtwo-Mega-Y, Kyogre-Primal, Groudon-Primal, Rayquaza-Mega",
    );
  });

  test("Gimmighoul is the Roaming Form, and a form that only looks different is its species", () => {
    expect(baseOf("Gimmighoul")).toEqual(triple("140/76/128"));
    expect(go.dex.species.find("Gimmighoul-Roaming").name).toBe("Gimmighoul");
    expect(go.dex.species.find("Pikachu-Libre").name).toBe("Pikachu");
    for (const name of ["Syclant", "Venusaur-Gmax", "Marowak-Alola-Totem"]) {
      expect(go.dex.species.find(name)).toBeUndefined();
    }
  });

  test.each(["Basculegion", "Ogerpon-Wellspring", "Gimmighoul-Chest", "Zygarde-Mega"])(
    "every result for %s says that it is a prediction",
    (species) => {
      const move = { type: "fire", power: 10 };
      const results = [
        go.profile({ species }),
        go.rank({ species }),
        go.findIvs({ species, cp: 500 }),
        go.attack({ attacker: { species: "Mew" }, defender: { species }, move }),
      ];
      for (const { notes } of results) expect(notes[0]).toContain("only a prediction");
    },
  );
});

describe("power-up costs", () => {
  test.each(prices)("a step from %s to %s", (first, last, stardust, candy, xlCandy, eternatus) => {
    for (let from = first; from <= last; from += 0.5) {
      expect(go.powerUpCost({ from, to: from + 0.5 })).toEqual({ stardust, candy, xlCandy, notes: [], remarks: [] });
      const own = go.powerUpCost({ from, to: from + 0.5, species: "Eternatus" });
      expect(own).toMatchObject({ stardust, [candy ? "candy" : "xlCandy"]: eternatus });
    }
  });

  test.each([
    [{}, 270_000, 304, 250_000, 296],
    [{ shadow: true }, 324_000, 406, 300_000, 360],
    [{ purified: true }, 243_000, 294, 225_000, 272],
    [{ lucky: true }, 135_000, 304, 125_000, 296],
    [{ lucky: true, purified: true }, 121_500, 294, 112_500, 272],
  ])("the totals for %o", (kind, stardust, candy, laterStardust, xlCandy) => {
    expect(go.powerUpCost({ from: 1, to: 40, ...kind })).toMatchObject({ stardust, candy, xlCandy: 0 });
    expect(go.powerUpCost({ from: 40, to: 50, ...kind })).toMatchObject({ stardust: laterStardust, candy: 0, xlCandy });
  });

  test("what is unconfirmed has a note", () => {
    expect(go.powerUpCost({ from: 1, to: 40, lucky: true, purified: true }).notes).toHaveLength(2);
    expect(go.powerUpCost({ from: 40, to: 50, shadow: true }).notes).toEqual([]);
  });
});

describe("bad input", () => {
  const mew = { species: "Mew" };
  const hit = { attacker: mew, defender: mew, move: { type: "fire", power: 10 } };
  test.each([
    ["stats", { species: "Mewtoo" }, "species"],
    ["stats", { ...mew, level: 20.25 }, "level"],
    ["stats", { ...mew, level: 55.5 }, "level"],
    ["stats", { ...mew, hp: 500 }, "hp"],
    ["stats", { ...mew, ivs: { attack: 16 } }, "ivs.attack"],
    ["stats", { ...mew, ivs: { speed: 1 } }, "ivs.speed"],
    ["stats", { ...mew, nature: "bold" }, "nature"],
    ["stats", { species: { baseStats: triple("0/1/1") } }, "species.baseStats.attack"],
    ["rank", { ...mew, ivs: { defense: 3 }, ivFloor: 10 }, "ivs.defense"],
    ["rank", { ...mew, cpCap: 9 }, "cpCap"],
    ["findIvs", mew, "cp"],
    ["findIvs", { ...mew, cp: 500, origin: "shop" }, "origin"],
    ["powerUpCost", { from: 30, to: 20 }, "to"],
    ["powerUpCost", { from: 1, to: 51 }, "to"],
    ["powerUpCost", { from: 1, to: 2, shadow: true, lucky: true }, "lucky"],
    ["attack", { ...hit, move: "Psystroke" }, "move"],
    ["attack", { ...hit, field: { trainerBattle: true, weather: "rain" } }, "field.weather"],
    ["attack", { ...hit, field: { shielded: true } }, "field.shielded"],
    ["attack", { ...hit, attacker: { ...mew, stages: { attack: 1 } } }, "attacker.stages.attack"],
  ])("%s refuses %j", (call, input, field) => expect(refusal(() => go[call](input)).field).toBe(field));

  test("there are no options", () => expect(load("go", { generation: 9 })).rejects.toThrow("generation"));
});
