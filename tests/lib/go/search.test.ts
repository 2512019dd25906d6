import { describe, expect, test } from "vitest";
import { fc } from "../support.js";
import { ranks } from "./published.js";
import { go, triple } from "./support.js";

describe("league rank", () => {
  test.each(ranks)(
    "%s under %s CP, level %s and floor %s: %s is rank %s",
    (species, cpCap, levelCap, ivFloor, ivs, rank, level, cp, product) => {
      const result = go.rank({ species, ivs: triple(ivs), cpCap, levelCap, ivFloor });
      expect(result).toMatchObject({ rank, level, cp, count: (16 - ivFloor) ** 3 });
      expect(Math.floor(result.product)).toBe(product);
    },
  );

  test("a tie shares a rank, and the next is skipped", () => {
    const { best } = go.rank({ species: "Elgyem", top: 7 });
    expect(best.slice(4).map(({ rank }) => rank)).toEqual([5, 5, 7]);
    expect(best[0]).toMatchObject({ ivs: triple("8/15/15"), shareOfBest: 1 });
  });

  test("a spread over the cap at level 1 has no rank", () => {
    const result = go.rank({ species: "Mewtwo", cpCap: 10 });
    expect(result).toMatchObject({ rank: null, level: null, count: 0, best: [] });
    expect(result.notes[0]).toContain("even at level 1");
  });
});

describe("the IV search", () => {
  // biome-ignore format: reads better as a block
  const floors = {
    unknown: 0, wild: 0, "weather-boosted": 4, raid: 10, egg: 10, research: 10, "league-reward": 10, "shadow-raid": 6,
    "good-trade": 1, "great-trade": 2, "ultra-trade": 3, "best-trade": 5, "lucky-trade": 12, purified: 2,
  };
  const leastLevels = { "weather-boosted": 6, raid: 20, research: 15, "shadow-raid": 20, purified: 25 };

  const individuals = fc.constantFrom(...Object.keys(floors)).chain((origin) => {
    const iv = fc.integer({ min: floors[origin], max: 15 });
    return fc.record({
      origin: fc.constant(origin),
      species: fc.constantFrom(...go.dex.species.all.map(({ slug }) => slug)),
      level: fc.integer({ min: 2 * (leastLevels[origin] ?? 1), max: 102 }).map((halves) => halves / 2),
      ivs: fc.record({ attack: iv, defense: iv, stamina: iv }),
    });
  });

  test("always includes the true spread, and only spreads that fit", () => {
    const property = fc.property(individuals, fc.boolean(), ({ origin, species, level, ivs }, isAppraised) => {
      const { stats, stars } = go.profile({ species, level, ivs });
      const reading = { species, origin, cp: stats.cp, hp: stats.hp, ...(isAppraised && { stars }) };
      const { fits, ivFloor } = go.findIvs(reading);
      expect(ivFloor).toBe(floors[origin]);
      expect(fits).toContainEqual({ level, ivs: { ...ivs }, ...stats });
      for (const { level, ivs, ...shown } of fits.slice(0, 10)) {
        expect(go.stats({ species, level, ivs })).toEqual({ ...shown, cp: stats.cp, hp: stats.hp });
      }
    });
    fc.assert(property, { numRuns: 400 });
  });

  test("the ends of a raid's published CP range have one spread each", () => {
    const found = (cp) => go.findIvs({ species: "Lunala", cp, origin: "raid", asCaught: true }).fits;
    expect(found(2310)).toMatchObject([{ level: 20, ivs: triple("15/15/15") }]);
    expect(found(2774)).toMatchObject([{ level: 25, ivs: triple("10/10/10") }]);
    expect(found(2500)).toEqual([]);
  });

  test("the least CP fits every spread at level 1", () => {
    expect(go.findIvs({ species: "Shedinja", cp: 10, level: 1 }).fits).toHaveLength(4096);
  });
});
