import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { importMod, load, loadWorld } from "../../../web/lib/index.js";
import { baseData } from "../../../web/lib/tuxemon/base-data.js";
import { applyMod } from "../../../web/lib/tuxemon/mod/apply.js";
import { worldTables } from "../../../web/lib/tuxemon/world/tables.js";
import { decodeMod, encodeMod } from "../../../web/storage/mod-format.js";
import device from "../../fixtures/compatibility/device.json";
import storedVale from "../../fixtures/compatibility/stored-mod-v2.json";
import { pngOf, tmxOf, valeMod } from "./checkout-fixtures.js";
import { emberMod, filesOf, sampleZip, zipOf } from "./mod-fixtures.js";

const withVale = (tree = {}, options?) => importMod(filesOf({ ...valeMod, ...tree }), options);
const lines = (findings) => findings.map(({ reason, subjects }) => `${subjects.join(", ")}: ${reason}`);
const find = (table, slug) => table.find((entry) => entry.slug === slug);
const base = worldTables(baseData);
const [mapPath, namesPath] = ["vale/maps/vale_mill.tmx", "vale/l18n/en_US/LC_MESSAGES/base.po"];

async function fightsOf(events, tree = {}) {
  const { mod, report } = await withVale({ "vale/maps/yard.tmx": tmxOf({ scenario: "vale" }, events), ...tree });
  return { fights: mod.world.trainers.filter(({ place }) => place === "vale_yard"), report };
}

describe("the world", () => {
  test("a mod of only maps, NPCs and encounters joins the base game's", async () => {
    const { mod, data, report } = await withVale();
    expect([mod.name, report.skipped, report.notes]).toEqual(["vale", [], []]);
    expect(mod.world.places).toEqual([
      { slug: "vale_mill", name: "<b>Mill</b> & ]]", campaign: "vale", map: "vale_mill", indoors: true },
    ]);
    expect(find(mod.world.trainers, "vale_miller")).toEqual({
      ...{ slug: "vale_miller", name: "Zoë the Miller", npc: "vale_miller", place: "vale_mill", format: "single" },
      party: [
        { species: "rockitten", level: 6 },
        { species: "nut", level: 7, extraMoves: ["fire_ball"] },
      ],
      ...{ experienceModifier: 5, prizePerLevel: 10, bag: [{ item: "potion", count: 2 }] },
    });
    const rolled = { places: ["vale_mill"], table: "vale_reeds", chance: 11, per: "step" };
    expect(mod.world.encounters).toEqual([
      { ...rolled, species: "nut", rate: 3.5, minLevel: 2, maxLevel: 4, time: "night", experienceModifier: 3 },
      { ...rolled, species: "rockitten", rate: 1, minLevel: 5, maxLevel: 5, experienceModifier: 1 },
      { places: ["vale_mill"], scripted: true, species: "bolt", minLevel: 12, maxLevel: 12, experienceModifier: 3 },
    ]);

    const world = await loadWorld(await load("tuxemon", { data }));
    expect(world.trainers.all).toHaveLength(240 + 2);
    expect(world.trainers.find("vale_rival")).toMatchObject({
      ...{ name: "Rival", format: "double", prizePerLevel: 20 },
      variants: [{ party: [{ species: "nut" }] }, { party: [{ species: "bolt" }], variant: { key: "rival_lead" } }],
    });
  });

  test("a map or a table of the base game gives way, and the story keeps its order", async () => {
    const { data } = await importMod(
      filesOf({
        "maps/spyder_cotton_town.tmx": tmxOf({ scenario: "spyder" }, [
          { act1: "add_monster nut,4,guard", act2: "start_battle guard" },
        ]),
        "db/encounter/a.json": {
          slug: "spyder_route1",
          monsters: [{ monster: "bolt", encounter_rate: 1, level_range: [2, 3], variables: [{ daytime: "true" }] }],
        },
      }),
    );
    const { trainers, encounters } = worldTables(data);
    expect(trainers.map(({ slug }) => slug)).toEqual(
      base.trainers.map(({ slug }) => (slug === "spyder_confusedperson" ? "guard" : slug)),
    );
    expect(encounters.filter(({ places }) => places.includes("spyder_route1"))).toMatchObject([
      { species: "bolt", time: "day", chance: 11, per: "step" },
    ]);
  });

  test("other events' parties are variants, by their variables", async () => {
    const giving = (species) => ({ act1: `add_monster ${species},3,sage`, cond1: `is variable_set pick:${species}` });
    const { fights } = await fightsOf([giving("nut"), giving("bolt"), { act1: "start_battle player,sage" }]);
    expect(fights.map(({ slug, variant }) => [slug, variant.key, variant.value])).toEqual([
      ["sage_nut", "pick", "nut"],
      ["sage_bolt", "pick", "bolt"],
    ]);
  });

  test("a fight that starts when another ends is next in a run", async () => {
    const { fights } = await fightsOf([
      { act1: "add_monster bolt,4,sage", act2: "start_battle sage", cond1: "is variable_set first:done" },
      { act1: "add_monster nut,3,sage", act2: "start_battle sage", act3: "set_variable first:done" },
    ]);
    expect(fights).toMatchObject([
      { numberInRun: 1, party: [{ species: "nut" }] },
      { numberInRun: 2, party: [{ species: "bolt" }] },
    ]);
  });

  test("an NPC's rows go first, but only those with variables", async () => {
    const monsters = [
      { slug: "bolt", level: 8, variables: [{ key: "hard", value: "yes" }] },
      { slug: "rockitten", level: 9 },
    ];
    const { fights, report } = await fightsOf([{ act1: "add_monster nut,3,sage", act2: "start_battle sage" }], {
      "vale/db/npc/sage.json": { slug: "sage", monsters },
    });
    expect(fights.map(({ party }) => party.map(({ species }) => species))).toEqual([["nut"], ["bolt", "nut"]]);
    expect(lines(report.notes)).toEqual([expect.stringMatching(/^npc sage: The game never loads/)]);
  });

  test("each skipped record is named", async () => {
    const { fights, report } = await fightsOf(
      [
        { act1: "start_battle player,idler" },
        { act1: "add_monster dodo,3,liar", act2: "start_battle liar" },
        { act1: "start_battle ann,bob" },
      ],
      {
        "vale/maps/torn.tmx": "<map>\n<layer></map>",
        "vale/db/encounter/b.yaml": "slug: pond\nmonsters: [{monster: dodo, encounter_rate: 1, level_range: [1, 2]}]",
      },
    );
    expect(fights).toEqual([]);
    expect(lines(report.skipped)).toEqual([
      expect.stringMatching(/^vale\/maps\/torn.tmx: The file cannot be read: .*line 2/),
      "fight idler in yard: The trainer is given no monster",
      "fight liar in yard: add_monster names the unknown monster “dodo”",
      "fight ann against bob in yard: The player takes no part in the fight",
      "encounter pond: monsters.0.monster names the unknown monster “dodo”",
    ]);
  });

  test.each([
    [{ bond: "equals:100" }, { bond: { comparison: "equals", value: 100 } }, { kind: "bond", value: 100 }],
    [{ party: ["nut", "nut"] }, { party_conditions: { monster_slugs: { nut: 2 } } }, { species: { nut: 2 } }],
    [{ item: "flint" }, { item: { flint: 1 } }, { weights: { flint: 1 } }],
    [{ taste_warm: "hearty" }, { tastes: { warm: "hearty" } }, { kind: "taste", warm: "hearty" }],
    [{ variables: [{ season: "autumn" }] }, { variables: [{ key: "season", value: "autumn" }] }, { value: "autumn" }],
    [
      { stats: "dodge:greater_than:speed" },
      { stats: { stat_type: "dodge", comparison: "greater_than", target_stat: "speed" } },
      { stat: "dodge", comparison: "greater_than", target: "speed" },
    ],
  ])("an evolution with %j is read in both layouts", async (old, current, condition) => {
    for (const keys of [old, current]) {
      const evolutions = [{ monster_slug: "rockitten", at_level: 9, ...keys }];
      const { data } = await importMod(filesOf({ "db/monster/nut.json": { slug: "nut", evolutions } }));
      expect(worldTables(data).evolutions.filter(({ species }) => species === "nut")).toMatchObject([
        { into: "rockitten", level: 9, conditions: [condition] },
      ]);
    }
  });
});

test("items and balls", async () => {
  const held = { effects: [], behaviors: { holdable: true } };
  const { data, report } = await importMod(
    filesOf({
      "mods/m/db/item/all.json": [
        { slug: "cloak", ...held, element_resistances: { fire: 0.25 }, immunity_to_status: ["burn"] },
        { slug: "bib", ...held, reward_method: "xp_feeder" },
        { slug: "tonic", effects: [{ type: "heal", parameters: ["70", "fixed"] }] },
        { slug: "stew", effects: [{ type: "food_preference", parameters: ["taste_salty", "taste_dry"] }] },
        { slug: "net", effects: [{ type: "capture" }] },
        { slug: "map", effects: [] },
      ],
      "mods/capture_devices.yaml":
        "items:\n  net: {specific_element_modifiers: {sky: 1.5}}\n  tuxeball_noble: {specific_capdev_modifier: 3}",
    }),
  );
  expect(find(data.items, "cloak")).toMatchObject({
    kind: "held",
    effects: [
      ["immunity_to_status", "burn"],
      ["element_resistances", "fire", "0.25"],
    ],
  });
  expect(find(data.items, "tonic")).toMatchObject({ kind: "potion", effects: [["heal", "70", "fixed"]] });
  expect(find(data.items, "bib").rewardMethod).toBe("feeder");
  expect(find(data.items, "stew").effects).toEqual([["food_preference", "salty", "dry"]]);
  expect(find(data.balls, "net")).toEqual({ slug: "net", name: "Net", favours: ["type", "sky"] });
  expect(find(data.balls, "tuxeball_noble").modifier).toBe(3);
  expect(lines(report.skipped)).toEqual(["item map: The item has no effect"]);
});

test("sprites are taken only when asked for", async () => {
  const art = {
    "vale/gfx/sprites/battle/nut-front.png": pngOf(60, 50),
    "vale/gfx/sprites/battle/bolt-sheet.png": pngOf(128, 88),
    "vale/gfx/sprites/battle/rockitten-front.png": "<svg/>",
  };
  expect((await withVale(art)).mod.sprites).toBeUndefined();
  const { mod, report } = await withVale(art, { sprites: true });
  expect(mod.sprites).toEqual({
    nut: { address: `data:image/png;base64,${pngOf(60, 50).toString("base64")}`, size: [60, 50], shown: [60, 50] },
    bolt: expect.objectContaining({ size: [128, 88], shown: [64, 64] }),
  });
  expect(lines(report.skipped)).toEqual([expect.stringMatching(/rockitten-front.png: .*not a PNG/)]);
});

describe("files", () => {
  test.each([
    ["a byte-order mark and CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["CR alone", (text) => text.replaceAll("\n", "\r")],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text.replace("UTF-8", "UTF-16")}`, "utf16le")],
    ["Latin-1", (text) => Buffer.from(text.replace("UTF-8", "ISO-8859-1"), "latin1")],
    ["Tiled 1.9's class", (text) => text.replaceAll(' type="event"', ' class="event"')],
    ["old Tiled's doctype", (text) => text.replace("<map ", '<!DOCTYPE map SYSTEM "map.dtd">\n<map ')],
    ["no header or blank lines", (text) => text.replace(/^msgid "".*?\n\n/s, "").replaceAll("\n\n", "\n")],
  ])("with %s read like clean ones", async (_, save) => {
    const saved = Object.fromEntries(Object.entries(valeMod).map(([path, text]) => [path, save(text)]));
    expect(await withVale(saved)).toEqual(await withVale());
  });

  test.each([
    ["", "The file is empty"],
    ["event: {}", "events is required"],
    ["events: {A: {type: evnt, actions: []}}", "events.A.type"],
    ["events: {A: {actions: [{start_battle: a}]}}", "events.A.actions.0"],
  ])("the events %j are named as skipped", async (text, reason) => {
    const { report } = await withVale({ "vale/maps/vale_mill.yaml": text });
    expect(lines(report.skipped)).toEqual([expect.stringMatching(`^vale/maps/vale_mill.yaml: .*${reason}`)]);
  });

  test("several zips are read as one, and only what is needed is unpacked", async () => {
    const noisy = zipOf({ ...valeMod, "vale/music/theme.ogg": new Uint8Array(3 * 2 ** 20) });
    const { mod } = await importMod(filesOf({ "ember.zip": zipOf(emberMod), "vale.zip": noisy }));
    expect([mod.name, mod.tables.species.length, mod.world.trainers.length]).toEqual(["ember + vale", 1, 3]);
  });

  const wholeDb = (bad) => ({
    "db/monster/all.json": baseData.species.slice(0, 100).map(({ slug }) => ({ slug })),
    "db/technique/all.json": [{ slug: "ram" }, { slug: "sting", ...bad }],
  });

  test.each([
    ["entities", { [mapPath]: '<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>' }, "declares XML entities"],
    ["a deep map", { [mapPath]: `<map>${"<g>".repeat(40)}${"</g>".repeat(40)}</map>` }, "more than 32 deep"],
    ["a very deep map", { [mapPath]: "<map>".repeat(200_000) }, "more than 32 deep"],
    ["a huge map", { [mapPath]: " ".repeat(3 * 2 ** 20) }, "larger than 2 MB"],
    ["a map in Shift JIS", { [mapPath]: '<?xml version="1.0" encoding="Shift_JIS"?><map/>' }, "“Shift_JIS”"],
    ["names in KOI8-R", { [namesPath]: valeMod[namesPath].replace("UTF-8", "KOI8-R") }, "“KOI8-R”; save it as"],
    ["names in UTF-32", { [namesPath]: "m\0\0\0s\0\0\0" }, "is not text"],
    ["too many fights", { [mapPath]: tmxOf({}, Array(501).fill({ act1: "start_battle a" })) }, "500 fights"],
    [
      "too many parties",
      { [mapPath]: tmxOf({}, [...Array(21).fill({ act1: "add_monster nut,1,a" }), { act1: "start_battle a" }]) },
      "20 parties",
    ],
    ["effects as text", { "db/technique/ram.json": { slug: "ram", effects: ["damage"] } }, "as 0.4.34 and"],
    [
      "a whole db with half its techniques",
      wholeDb({ power: 9 }),
      "wrong results, since 1 of the records in technique",
    ],
  ])("%s: the whole is refused", async (_, tree, message) => {
    await expect(withVale(tree)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining(message),
    });
  });
});

describe("stored mods", () => {
  test("one of version 1 keeps the base game's items and world", () => {
    const data = applyMod(baseData, decodeMod(device.indexedDB.value).mod);
    expect(find(data.species, "cindermole").types).toEqual(["ash"]);
    expect([data.items, data.balls, worldTables(data)]).toEqual([baseData.items, baseData.balls, base]);
  });

  test("one of version 2 has its world and sprites", () => {
    const { mod } = decodeMod(storedVale);
    expect(find(worldTables(applyMod(baseData, mod)).trainers, "vale_miller").name).toBe("Zoë the Miller");
    expect(mod.sprites.nut.size).toEqual([64, 64]);
  });

  test("what is stored gives the same data again, and a later version is refused", async () => {
    const imported = await withVale(emberMod);
    expect(applyMod(baseData, decodeMod(encodeMod(imported)).mod)).toEqual(imported.data);
    expect(() => decodeMod({ ...encodeMod(imported), version: 3 })).toThrow("another version");
  });
});

const samples = [sampleZip, sampleZip.replace("mod-2025", "world-2025")];

test.skipIf(!samples.every(existsSync))(`a real 2025 checkout has all its fights (needs ${samples})`, async () => {
  const { data } = await importMod(samples.map((path) => ({ path, content: readFileSync(path) })));
  const { trainers } = await loadWorld(await load("tuxemon", { data }));
  const inCampaign = (name) => trainers.all.filter(({ campaign }) => campaign === name).length;
  expect([trainers.all.length, inCampaign("spyder"), inCampaign("xero")]).toEqual([240, 230, 10]);
  expect(new Set(trainers.all.map(({ npc }) => npc)).size).toBe(230);

  // A row is repeated for each place with another chance, so each table is counted in one of its places.
  const { encounters } = worldTables(data);
  const homes = new Map(encounters.filter(({ table }) => table).map(({ table, places }) => [table, places[0]]));
  const rows = encounters.filter(({ table, places }) => places.includes(homes.get(table)));
  expect([homes.size, rows.length]).toEqual([29, 183]);

  // Xero's fights in the base game were drawn from the same revision by another program.
  const ofXero = (all) => all.filter(({ place }) => place.startsWith("xero")).map(({ otherRevision, ...rest }) => rest);
  expect(ofXero(worldTables(data).trainers)).toEqual(ofXero(base.trainers));
  expect(trainers.find("spyder_dojo4_billie_budaye").party[0].species).toBe("bamboon");
  expect(trainers.find("spyder_route2_billie_dollfin").party[0].species).toBe("dollfin");
});
