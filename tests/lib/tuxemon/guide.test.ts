import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { baseData } from "../../../web/lib/tuxemon/base-data.js";
import { expectSound, openLink } from "../views.js";

const rules = await load("tuxemon");
const { guide, dex } = rules;
const names = (refs) => refs.map(({ name }) => name);
const waysOf = (name) =>
  guide.species(name).evolutions.map(({ from, into, when }) => `${from.name} > ${into.name} ${when.text}`);

describe("a species", () => {
  test("has the range of a new monster: a grub of level 8 has 105 HP before IVs and tastes", () => {
    const { hp } = guide.species("Spighter", { level: 8 }).stats;
    expect(hp).toMatchObject({ base: 7, plain: 105, min: 100, max: 126 });
    expect(hp.noTasteChance).toBeCloseTo(625 / 729, 12);
    expect(hp.maxChance).toBeCloseTo((1 / 16) * (25 / 27) * (2 / 27), 12);
  });

  test("is found by its weight: Squabbit is 1 in 10 of Route 3's fights, which come on 11% of steps", () => {
    const row = guide.species("squabbit").found.find(({ table, time }) => table === "spyder_route3" && time === "day");
    expect(row).toMatchObject({ place: { kind: "place", slug: "spyder_route3" }, minLevel: 8, maxLevel: 11 });
    expect(row.share).toBeCloseTo(0.1, 12);
    expect(row.chance).toBeCloseTo(0.011, 12);
    expect(row.steps).toBeCloseTo(90.9, 1);
    expect(row.chanceAtLevel).toBeCloseTo(0.00275, 12);
  });

  test("has its whole line from any stage, with each condition in words", () => {
    const line = ["Agnite > Agnidon at level 24", "Agnidon > Agnigon at level 36"];
    for (const name of ["agnite", "agnidon", "agnigon"]) expect(waysOf(name)).toEqual(line);
    const withCondition = (kind) => dex.evolutions.find(({ conditions }) => conditions?.[0].kind === kind).species;
    const words = (kind) => waysOf(withCondition(kind)).join("\n");
    expect(words("item")).toContain("on using Booster Tech (20% of the time)");
    expect(words("variable")).toContain("at night");
    expect(words("stats")).toContain("with its Dodge above its Speed");
    expect(words("bond")).toContain("with its bond equal to 100");
    expect(words("party")).toContain("with Tumbleworm in the party");
    expect(guide.species(withCondition("steps")).remarks.map(({ code }) => code)).toContain("stepsUntested");
    const parts = guide.species(withCondition("tech")).evolutions.flatMap(({ when }) => when.parts);
    expect(parts).toContainEqual({ kind: "technique", slug: "salamander", name: "Salamander" });
  });

  test("knows what a new one would, is had by trainers, and has the odds of a throw", () => {
    const aardorn = guide.species("aardorn", { level: 7 });
    const known = aardorn.techniques.filter((row) => row.known).map(({ technique }) => technique.slug);
    expect(known).toEqual(["gnaw", "evasion", "lick_lash"]);
    expect(aardorn.trainers.find(({ trainer }) => trainer.name === "Marion").levels).toEqual([7, 7]);
    expect(guide.species("dollfin").trainers[0].trainer.slug).toBe("spyder_paper_town_billie_dollfin");
    const [plain] = guide.species("rockitten", { level: 17 }).capture;
    expect([plain.ball.slug, plain.atFullHp.toFixed(3), plain.atOneHp.toFixed(3)]).toEqual([
      "tuxeball",
      "0.506",
      "0.983",
    ]);
  });

  test("stands among the roster, and is weak to what the chart says", () => {
    const { stats, weaknesses, rosterSize } = guide.species("agnite");
    const speeds = baseData.species.map(({ shape }) => baseData.shapes.find(({ slug }) => slug === shape).stats.speed);
    expect(rosterSize).toBe(speeds.length);
    expect(stats.speed.rank).toBe(speeds.toSorted((a, b) => b - a).indexOf(stats.speed.base) + 1);
    expect(weaknesses).toContainEqual({ type: { kind: "type", slug: "water", name: "Water" }, multiplier: 2 });
  });
});

test("a technique says what it does, and who learns it", () => {
  expect(guide.technique("Air Chain").does[0].text).toBe(
    "Deals damage by the user’s Ranged against the foe’s Armour, up to 3 times, until a strike misses.",
  );
  expect(guide.technique("lick_lash").learners.find(({ species }) => species.slug === "aardorn").level).toBe(7);
});

test("a trainer has a party with its techniques, and a prize for each level", () => {
  const marion = guide.trainer("Marion");
  expect(names(marion.party[0].techniques)).toEqual(["Gnaw", "Evasion", "Lick Lash"]);
  expect(marion.prize).toBe((7 + 7) * dex.trainers.find("marion").prizePerLevel);
  expect(guide.trainer("spyder_route2_billie_dollfin").variants).toHaveLength(5);
  expect(guide.trainer("spyder_route2_billie_dollfin").otherFights[0].slug).toBe("spyder_paper_town_billie_dollfin");
});

describe("a place", () => {
  test("gives the mean experience: levels 2 to 4 give 3 × (4 + 9 + 16) / 3, on 11% of steps", () => {
    const [{ foes, tables }] = guide.place("spyder_route1", { party: [{ species: "rockitten", level: 20 }] }).training;
    const day = tables.find(({ time }) => time === "day");
    expect(day.perFight).toBeCloseTo(29, 9);
    expect(day.perStep).toBeCloseTo(3.19, 9);
    expect(foes.every(({ isSafe }) => isSafe)).toBe(true);
    expect(foes[0].experience).toBe(Math.max(...foes.map(({ experience }) => experience)));
  });

  test("calls nothing safe for a monster far below it", () => {
    const [{ foes }] = guide.place("spyder_route6", { party: [{ species: "rockitten", level: 2 }] }).training;
    expect(foes.length).toBeGreaterThan(0);
    expect(foes.filter(({ isSafe }) => isSafe)).toEqual([]);
  });

  test("gives no steps where a table rolls by the frame or its chance is unknown, and marks rows of 2025", () => {
    const rows = dex.places.all.flatMap(({ slug }) => guide.place(slug).wild.flatMap(({ encounters }) => encounters));
    const of = (table) => rows.find((row) => row.table === table);
    expect(of("spyder_dragonscave")).toMatchObject({ per: "frame", steps: null, from2025: false });
    expect(of("spyder_mansion")).toMatchObject({ per: null, chance: null, steps: null });
    expect(of(null)).toMatchObject({ share: null, chance: null, from2025: true });
  });
});

test("one search finds every kind", () => {
  const first = (text) => guide.search(text)[0];
  expect(["rockit", "lick l", "marion", "route 2"].map((text) => first(text).kind)).toEqual([
    "species",
    "technique",
    "trainer",
    "place",
  ]);
  for (const text of ["", " ", "zzzzqq"]) expect(guide.search(text)).toEqual([]);
});

test("every entry is plain data, and every name in it opens", () => {
  const catalogues = { species: dex.species, technique: dex.moves, trainer: dex.trainers, place: dex.places };
  const party = [{ species: "nut", level: 15 }];
  const dead = [];
  for (const [kind, { all }] of Object.entries(catalogues)) {
    for (const { slug } of all) {
      const entry = guide[kind](slug, kind === "place" ? { party } : undefined);
      expectSound(entry);
      const text = JSON.stringify(entry, (key, value) => {
        if (value === undefined) dead.push(`${slug}: ${key}`);
        const catalogue = value?.slug && catalogues[value.kind];
        if (catalogue && catalogue.find(value.slug)?.slug !== value.slug) dead.push(`${slug}: ${value.slug}`);
        return value;
      });
      if (/which is not modelled|is not read/.test(text)) dead.push(`${slug} lacks words`);
    }
  }
  expect(dead).toEqual([]);
}, 60_000);

test("bad input names its field", () => {
  const fieldOf = (call) => {
    try {
      call();
    } catch (error) {
      return error.field;
    }
  };
  expect(fieldOf(() => guide.species("rockiten"))).toBe("name");
  expect(fieldOf(() => guide.species("rockitten", { level: 0 }))).toBe("level");
  expect(fieldOf(() => guide.place("spyder_route1", { party: [{ species: "nut", level: 101 }] }))).toBe(
    "party.0.level",
  );
  expect(fieldOf(() => guide.search(7))).toBe("text");
});

test("a mod's own tables are used", async () => {
  const row = { places: ["pond"], table: "pond", species: "nut", minLevel: 5, maxLevel: 6, experienceModifier: 1 };
  const data = {
    ...baseData,
    trainers: [],
    places: [{ slug: "pond", name: "Pond", campaign: "ember" }],
    encounters: [
      { ...row, rate: 1, chance: 20, per: "step" },
      { ...row, species: "bolt", rate: 3, time: "night", chance: 20, per: "step" },
    ],
    evolutions: [
      { species: "nut", into: "bolt", level: 9 },
      { species: "bolt", into: "nut", conditions: [{ kind: "inside", inside: false }] },
    ],
  };
  const nut = (await load("tuxemon", { data })).guide.species("nut");
  expect(nut.found.map(({ time, steps }) => [time, steps])).toEqual([
    ["day", 5],
    ["night", 20],
  ]);
  expect(nut.evolutions.map(({ when }) => when.text)).toEqual(["at level 9", "on a level-up, outdoors"]);
});

test.each([
  [{ view: "species", a: "rockitten", "a.level": "20" }, 0],
  [{ view: "technique", move: "ram" }, 0],
  [{ view: "trainer", trainer: "marion" }, 0],
  [{ view: "place", place: "spyder_route2", party1: "nut" }, 0],
  [{ view: "place", place: "nowhere" }, 1],
  [{ view: "species", a: "custom" }, 1],
  [{ view: "technique", move: "custom" }, 1],
  [{ view: "battle", a: "custom", move: "custom" }, 0],
])("the link %o has %i mistakes", async (link, mistakes) => {
  expect((await openLink("tuxemon", link)).rejected).toHaveLength(mistakes);
});
