import { describe, expect, test } from "vitest";
import { go, triple } from "./support.js";

const cell = (result, species, league) =>
  result.forms.find((form) => form.species === species).leagues.find((each) => each.league === league);

describe("the game's rounding", () => {
  // Reported in the game at 1500 CP, where the formula gives 1501.0001.
  const pawniard = { species: "pawniard", ivs: triple("4/15/14"), level: 49.5 };

  test("the finder includes a spread that is 1 off by a hair, and marks only such", () => {
    const { fits, remarks } = go.findIvs({ species: "pawniard", cp: 1500, hp: 118 });
    expect(fits.filter((fit) => fit.withinRounding)).toMatchObject([{ level: 49.5, ivs: pawniard.ivs, cp: 1500 }]);
    expect(remarks.map(({ code }) => code)).toContain("fitsByRounding");
    const exact = go.findIvs({ species: "pawniard", cp: 1501, ivs: pawniard.ivs });
    expect(exact.fits.map(({ level, withinRounding }) => [level, withinRounding])).toEqual([[49.5, undefined]]);
  });

  test("its CP, its rank and its standings say so too", () => {
    expect(go.profile(pawniard).notes.join()).toContain("could show 1500");
    expect(go.rank({ species: "pawniard", ivs: pawniard.ivs }).notes.join()).toContain("At level 49.5");
    expect(go.standings({ ...pawniard, level: 20 }).notes.join()).toContain("At level 49.5");
  });

  test("HP likewise: 500 Stamina at level 1 is 47 by the decimals, and 46 by the float", () => {
    const reading = { species: { baseStats: triple("100/100/485") }, cp: 24, ivs: triple("15/15/15"), level: 1 };
    expect(go.findIvs({ ...reading, hp: 46 }).fits[0].withinRounding).toBeUndefined();
    expect(go.findIvs({ ...reading, hp: 47 }).fits[0].withinRounding).toBe(true);
  });
});

test("a limit shortens the list, and neither the count nor the ranges", () => {
  // At most 1 × 4 × 4 × 0.8453² / 10, so every level and spread shows the least CP.
  const reading = { species: { baseStats: triple("1/1/1") }, cp: 10, ivs: { attack: 0 } };
  const { fits, count, ranges, most } = go.findIvs({ ...reading, limit: 3 });
  expect([fits.length, count]).toEqual([3, 101 * 256]);
  expect(ranges).toMatchObject({ level: { least: 1, most: 51 }, attack: { most: 0 }, sum: { least: 0, most: 30 } });
  expect(most.defense).toMatchObject({ level: 51, ivs: { defense: 15 } });
  expect(go.findIvs(reading).fits).toHaveLength(count);
});

describe("standings", () => {
  test("Marill is also ranked as Azumarill, with the cost of that level and of evolving", () => {
    const result = go.standings({ species: "marill", ivs: triple("0/15/15"), level: 40 });
    expect(result.forms).toMatchObject([{ evolutionCandy: 0 }, { name: "Azumarill", evolutionCandy: 25 }]);
    // 10,000 + 11,000 × 2 + 12,000 × 2, twice each, and 13,000; 10, 10, 12, 12 and 15 XL, twice each, and 15.
    const price = { stardust: 125_000, candy: 0, xlCandy: 133 };
    expect(cell(result, "azumarill", "great")).toMatchObject({
      status: "eligible",
      best: { rank: 1, level: 45.5, cp: 1499 },
      cost: { least: price, most: price },
    });
  });

  test("Meltan evolves into Melmetal, for 400 candy", () => {
    expect(go.evolutions({ species: "meltan" })).toMatchObject([{ name: "Melmetal" }]);
    expect(go.standings({ species: "meltan" }).forms[1]).toMatchObject({ name: "Melmetal", evolutionCandy: 400 });
  });

  test("nothing is powered down, and a league's bans and Megas hold", () => {
    expect(cell(go.standings({ species: "machop", level: 30 }), "machamp", "great")).toMatchObject({
      status: "over",
      best: null,
    });
    expect(cell(go.standings({ species: "ditto" }), "ditto", "great").status).toBe("banned");
    const withMegas = go.dex.leagues.all.find(({ allowsMegas, types, only }) => allowsMegas && !types && !only).slug;
    const names = (more) => go.standings({ species: "kadabra", ...more }).forms.map(({ name }) => name);
    expect(names()).toEqual(["Kadabra", "Alakazam"]);
    expect(names({ leagues: [withMegas] })).toContain("Alakazam-Mega");
    expect(names({ leagues: [withMegas], shadow: true })).not.toContain("Alakazam-Mega");
    expect(go.rank({ species: "ditto", league: "ultra" })).toMatchObject({ cpCap: 2500, notes: [/does not allow/] });
  });

  test("with several fits, the ranges are those of ranking and pricing each", () => {
    const seen = { cp: 618, stars: 2 };
    const { fits } = go.findIvs({ species: "machop", ...seen });
    const each = fits.flatMap(({ ivs, level }) => {
      const { cost } = go.leagueCost({ species: "machamp", ivs, from: level, shadow: true });
      return cost ? { rank: go.rank({ species: "machamp", ivs, top: 0 }).rank, stardust: cost.stardust } : [];
    });
    const extreme = (pick, key) => pick(...each.map((one) => one[key]));
    const result = go.standings({ species: "machop", seen, shadow: true });
    expect(each.length).toBeGreaterThan(1);
    expect(result.fits).toBe(fits.length);
    expect(cell(result, "machamp", "great")).toMatchObject({
      status: each.length < fits.length ? "maybe" : "eligible",
      withinCap: each.length,
      best: { rank: extreme(Math.min, "rank") },
      worst: { rank: extreme(Math.max, "rank") },
      cost: { least: { stardust: extreme(Math.min, "stardust") }, most: { stardust: extreme(Math.max, "stardust") } },
    });
    expect(() => go.standings({ species: "machop", seen, level: 20 })).toThrow(/level cannot be given with seen/);
  });
});
