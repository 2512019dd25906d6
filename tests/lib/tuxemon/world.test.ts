import { describe, expect, test } from "vitest";
import { readTuxemonWorld } from "../../../scripts/lib/data-modules.mjs";
import { load } from "../../../web/lib/index.js";
import { baseData } from "../../../web/lib/tuxemon/base-data.js";

const { dex } = await load("tuxemon");
const { trainers, places, evolutions } = dex;
const records = readTuxemonWorld();
const distinct = (values) => new Set(values).size;
const slugsOf = (entries) => entries.map(({ slug }) => slug);
const partyOf = (name) => trainers.find(name).party.map(({ species, level }) => `${species} ${level}`);

describe("trainers", () => {
  test("are 228, with 240 fights in story order", () => {
    const { all } = trainers;
    const count = (name) => all.filter(({ campaign }) => campaign === name).length;
    expect([all.length, distinct(all.map(({ npc }) => npc))]).toEqual([240, 228]);
    expect(["spyder", "eclipse", "xero"].map(count)).toEqual([210, 20, 10]);
    expect(all.filter(({ otherRevision }) => otherRevision)).toHaveLength(10);
    expect(all.filter(({ format }) => format === "double")).toHaveLength(5);
    expect(all.slice(0, 3).map(({ name }) => name)).toEqual(["Billie", "Confused Guy", "Cayden"]);
  });

  test("have their party, place, prize and bag", () => {
    expect(trainers.find("Monk Kataro")).toEqual({
      slug: "spyder_dojo_kataro",
      name: "Monk Kataro",
      npc: "spyder_dojo_kataro",
      campaign: "spyder",
      place: { slug: "spyder_dojo2", name: "Dojo 2" },
      order: 15,
      indoors: true,
      format: "single",
      party: [
        { species: "hydrone", level: 25, extraMoves: ["panjandrum"] },
        { species: "nudikill", level: 25 },
      ],
      experienceModifier: 5,
      prizePerLevel: 10,
      bag: [{ item: "wood_berry", count: 1 }],
    });
  });

  test.each([
    ["spyder_route2_roddick", "spyder_route2_roddick"],
    ["MARION", "spyder_route2_marion"],
    ["Billie", "spyder_paper_town_billie_budaye"],
    ["spyder_billie", "spyder_paper_town_billie_budaye"],
    ["spyder_route2_billie", "spyder_route2_billie_budaye"],
    ["Spyder Route2 Billie-Dollfin", "spyder_route2_billie_dollfin"],
    ["spyder_route4_rosamund", "spyder_route4_rosamund_1"],
    ["nobody", undefined],
  ])("%s finds %s", (name, slug) => expect(trainers.find(name)?.slug).toBe(slug));

  test("each slug finds its own fight, and each name or NPC its first", () => {
    expect(distinct(slugsOf(records.trainers))).toBe(240 + 7 * 4);
    for (const { slug, name, npc } of records.trainers) {
      expect(trainers.find(slug).slug).toBe(slug);
      expect(trainers.find(name).slug).toBe(records.trainers.find((each) => each.name === name).slug);
      expect(trainers.find(npc).slug).toBe(records.trainers.find((each) => each.npc === npc).slug);
    }
  });

  test("Billie's lead follows the opening pick, and evolves", () => {
    const fight = trainers.find("spyder_dojo4_billie_dollfin");
    const leads = ["bamboon", "bigfin", "grintrock", "eruptibus", "miaownolith"];
    const variant = { fight: "spyder_dojo4_billie", dependsOn: "variable", key: "myintrochoice", value: "dollfin" };
    expect(partyOf(fight.slug)).toEqual(["bigfin 34", "eyesore 30", "cardiwing 30", "viviphyta 30"]);
    expect(fight.variant).toEqual(variant);
    expect(fight.variants.map(({ party }) => party[0].species)).toEqual(leads);
    expect(Object.isFrozen(fight.party)).toBe(true);
  });

  test("two approaches are variants, and a run of fights is not", () => {
    expect(slugsOf(trainers.find("Rosamund").variants).flatMap(partyOf)).toEqual(["flummby 18", "foofle 18"]);
    expect(trainers.find("loch_3")).toMatchObject({ numberInRun: 3, party: [{ species: "lambert", level: 8 }] });
    expect(trainers.find("loch_3").variants).toBeUndefined();
  });
});

describe("places", () => {
  test("hold 207 rows in 31 tables, 8 scripted monsters and every fight", () => {
    const rows = places.all.flatMap(({ encounters }) => encounters);
    expect(records.encounters.filter(({ table }) => table)).toHaveLength(207);
    expect(distinct(rows.flatMap(({ table }) => table ?? []))).toBe(31);
    expect(rows.filter(({ scripted }) => scripted)).toHaveLength(8);
    expect(places.all.flatMap((place) => place.trainers)).toEqual(slugsOf(trainers.all));
    expect(places.all.slice(0, 2).map(({ map }) => map)).toEqual(["spyder_paper_town", "spyder_route1"]);
  });

  test("have each row's figures, and its chance at that time of day", () => {
    const [first] = places.find("Route 1").encounters;
    expect(first).toMatchObject({ species: "pairagrin", rate: 3.5, minLevel: 2, maxLevel: 4, time: "day" });
    expect(first).toMatchObject({ table: "spyder_route1", experienceModifier: 3, chance: 11, per: "step" });
    const chances = places.find("open water").encounters.map(({ time, chance, per }) => `${time} ${chance} ${per}`);
    expect([...new Set(chances)]).toEqual(["day 0.25 frame", "night 0.75 frame"]);
  });

  test("are told apart where a name repeats", () => {
    expect(places.find("route 2")).toMatchObject({ slug: "spyder_route2", name: "Route 2 (Spyder)" });
    expect(places.find("Route 2 (Xero)")).toMatchObject({ slug: "xero_route2", map: "route2" });
    for (const place of places.all) for (const key of [place.slug, place.name]) expect(places.find(key)).toBe(place);
  });
});

test("there are 193 evolutions, 52 of them with conditions", () => {
  const into = (slug) => evolutions.find((each) => each.into === slug);
  expect([evolutions.length, evolutions.filter(({ conditions }) => conditions).length]).toEqual([193, 52]);
  expect(into("aardart")).toEqual({ species: "aardorn", into: "aardart", level: 18 });
  expect(into("bigfin").conditions).toEqual([{ kind: "item", weights: { water_booster: 0.5, sweet_sand: 0.5 } }]);
  expect(into("bugnin").conditions).toEqual([
    { kind: "stats", stat: "dodge", comparison: "greater_than", target: "speed" },
  ]);
});

test("every species, technique, bag item and place that the world names exists", () => {
  const members = records.trainers.flatMap(({ party }) => party);
  const lacking = (table, slugs) => slugs.filter((slug) => table.find(slug)?.slug !== slug);
  const species = [...members, ...records.encounters, ...records.evolutions].map((each) => each.species);
  const moves = members.flatMap(({ extraMoves = [] }) => extraMoves);
  const items = records.trainers.flatMap(({ bag = [] }) => bag.map(({ item }) => item));
  const where = [...records.trainers.map(({ place }) => place), ...records.encounters.flatMap((row) => row.places)];
  expect([lacking(dex.species, species), lacking(dex.moves, moves)]).toEqual([[], []]);
  expect([lacking(dex.items, items), lacking(places, where)]).toEqual([[], []]);
});

describe("other data", () => {
  const without = (table, ...slugs) => baseData[table].filter(({ slug }) => !slugs.includes(slug));

  test("gets the base world, less what names something that it lacks", async () => {
    const species = without("species", "budaye", "aardorn");
    const data = { ...baseData, species, techniques: without("techniques", "panjandrum", "salamander") };
    const world = (await load("tuxemon", { data })).dex;
    expect(["Marion", "Monk Kataro"].map(world.trainers.find)).toEqual([undefined, undefined]);
    expect(world.trainers.all[0].slug).toBe("spyder_paper_town_billie_dollfin");
    expect(world.trainers.find("Billie").variants).toHaveLength(4);
    expect(world.places.find("Route 1").encounters).toHaveLength(4);
    expect(world.evolutions.filter(({ into }) => ["aardart", "bamboon", "vivicinder"].includes(into))).toEqual([]);
  });

  test("may bring its own tables", async () => {
    const data = { ...baseData, trainers: [{ ...records.trainers[0], slug: "ada", name: "Ada" }], encounters: [] };
    const world = (await load("tuxemon", { data })).dex;
    expect(slugsOf(world.trainers.all)).toEqual(["ada"]);
    expect(world.places.all).toMatchObject([{ name: "Paper Town", trainers: ["ada"] }]);
  });

  test.each([{ trainers: 5 }, { trainers: [{ slug: "a", name: "A" }] }, { places: [null] }, { encounters: [{}] }])(
    "is refused with %j",
    (tables) => expect(load("tuxemon", { data: { ...baseData, ...tables } })).rejects.toMatchObject({ field: "data" }),
  );
});
