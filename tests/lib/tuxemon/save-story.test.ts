import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { importMod, importSave, load, nextFights } from "../../../web/lib/index.js";
import { bagForFight } from "../../../web/lib/tuxemon/save/next-fights.js";
import { openCopy, storedCopy } from "../../../web/lib/tuxemon/save/stored.js";
import { journey, pebble, saveOf, saveOf0434, saveOf2024 } from "../../fixtures/saves.js";
import { sampleZip } from "./mod-fixtures.js";

const rules = await load("tuxemon");
const read = (save, using = rules) => importSave(JSON.stringify(save), using);
const travelled = (changes = {}) => importSave(saveOf([pebble], {}, { ...journey, ...changes }), rules);

describe("an older save", () => {
  test("of 0.4.34 has bare slugs, a counted bag, and no HP for the fainted", async () => {
    const { party, bag, remarks } = await read(saveOf0434);
    expect(party).toMatchObject([
      { fainted: false, notes: [], monster: { hp: 40, status: "poison", moves: ["bullet", "caustic_spray"] } },
      { fainted: true },
    ]);
    expect(bag).toMatchObject([{ slug: "potion", count: 4 }]);
    expect(remarks).toMatchObject([{ code: "olderSave", text: expect.stringMatching(/0.4.34.*build of 2026/) }]);
  });

  test("of 2024 keeps its status, boosts and trade", async () => {
    const { party, notes } = await read(saveOf2024);
    expect(party).toMatchObject([{ monster: { status: "burn", acquisition: "traded" } }, { fainted: true }]);
    // A hunter's 8 × (5 + 7), and the boost.
    expect(rules.stats(party[0].monster).melee).toBe(103);
    expect(party[1].monster.status).toBeUndefined();
    expect(notes).toEqual([expect.stringContaining("2024 or 2025")]);
  });

  test("keeps an old name that the data still has", async () => {
    const { data } = rules.dex;
    const also = (table, slug, old) => [
      ...table,
      { ...table.find((each) => each.slug === slug), slug: old, name: old },
    ];
    const species = also(data.species, "dynastor", "gladiatorbug");
    const techniques = also(data.techniques, "caustic_spray", "venom");
    const older = await load("tuxemon", { data: { ...data, species, techniques } });
    const { party } = await read({ monsters: [{ slug: "gladiatorbug", level: 30, moves: ["venom"] }] }, older);
    expect(party[0].monster).toMatchObject({ species: "gladiatorbug", moves: ["venom"] });
  });
});

describe("a save's story", () => {
  const ahead = async (changes) =>
    (await nextFights((await travelled(changes)).progress, rules)).map(({ slug }) => slug);

  test("has its daycare and its whole bag", async () => {
    const save = await travelled();
    expect(save.daycare).toMatchObject([{ nickname: "Nanny", monster: { species: "rockitten" } }]);
    expect(save.bag.map(({ slug, count, kind }) => `${count} ${slug} ${kind}`)).toEqual([
      "3 potion potion",
      "120 tuxeball ball",
      "1 brass_key other",
    ]);
    expect([bagForFight(save, false), bagForFight(save, true)]).toEqual([{ potion: 3 }, { potion: 3, tuxeball: 99 }]);
  });

  test("says what it cannot read", async () => {
    expect((await travelled({ items: [{ slug: "potion", quantity: -1 }, 7] })).notes[0]).toContain("2 items");
    await expect(travelled({ battles: "none" })).rejects.toThrow("battles must be a list");
  });

  test("goes on with the unbeaten trainers of its map, in the variant that it chose", async () => {
    const fights = await ahead();
    expect(fights.filter((slug) => slug.startsWith("spyder_route2_")).toSorted()).toEqual([
      "spyder_route2_billie_dollfin",
      "spyder_route2_graf",
      "spyder_route2_marion",
    ]);
    expect(fights[0]).toMatch(/^spyder_route2_/);
    expect(fights.filter((slug) => !slug.startsWith("spyder_") || slug.includes("paper_town"))).toEqual([]);
  });

  test("on an unknown map goes on from the latest win, or else from its campaign's start", async () => {
    const indoors = { current_map: "spyder_bedroom.tmx" };
    expect(await ahead(indoors)).toEqual(await ahead());
    expect((await ahead({ ...indoors, battles: [] }))[0]).toBe("spyder_paper_town_billie_dollfin");
    expect(await ahead({ current_map: "elsewhere.tmx", battles: [] })).toEqual([]);
  });
});

describe("a stored copy", () => {
  const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/compatibility/${name}.json`, "utf8"));

  test.each([
    ["2026", saveOf([pebble], { Kennel: [pebble] }, journey)],
    ["2024", JSON.stringify(saveOf2024)],
    ["0.4.34", JSON.stringify(saveOf0434)],
  ])("of a save of %s opens as the file does", async (_, text) => {
    const copy = await storedCopy("slot1.save", Buffer.from(text));
    expect(openCopy(copy, rules)).toEqual({ fileName: "slot1.save", save: await importSave(text, rules) });
  });

  test("of version 1 opens whole, and says what it never held", async () => {
    const { save } = openCopy(fixture("device").localStorage["tuxcalc.save.tuxemon"], rules);
    expect(save.party).toEqual((await importSave(saveOf([pebble]), rules)).party);
    expect(save).toMatchObject({ bag: [], daycare: [], remarks: [{ code: "partialCopy" }] });
  });

  test("of version 2 opens whole, and a later one is left alone", () => {
    const stored = fixture("stored-save-v2");
    expect(openCopy(JSON.stringify(stored), rules).save).toMatchObject({
      party: [{ monster: { species: "nut", status: "burn", custom: { melee: 7 } } }],
      daycare: [{ fainted: true }],
      bag: [{ slug: "potion", count: 2 }],
      progress: { map: "spyder_route2", wins: ["spyder_billie"], variables: { myintrochoice: "dollfin" } },
    });
    expect(openCopy(JSON.stringify({ ...stored, version: 3 }), rules)).toBe("newer");
  });
});

const folder = "../shared/samples/saves";

describe.skipIf(!existsSync(folder))(`real saves (needs ${folder})`, () => {
  const real = (name, using = rules) => importSave(readFileSync(`${folder}/${name}`), using);
  const expected = (name) => JSON.parse(readFileSync(`${folder}/expected.json`, "utf8"))[name];
  const everyone = ({ party, boxes }) => [...party, ...boxes.flatMap(({ monsters }) => monsters)];
  // The game of 2025 held three in a box, but its file's monster_boxes is empty.
  const everyoneIn = (name) => [
    ...expected(name).party,
    ...(name.startsWith("2025") ? [] : expected(name).boxes.Kennel),
  ];

  test("2026 gives the game's own figures", async () => {
    const { party, notes } = await real("2026.save");
    const figures = party.map(({ monster }) => ({ ...monster, maxHp: rules.stats(monster).hp }));
    expect(figures).toMatchObject(expected("2026.save").party);
    expect([...notes, ...party.flatMap((entry) => entry.notes)]).toEqual([]);
  });

  test.each([
    ["0.4.34.csave.gzip", ["spray"]],
    ["2025.csave.gzip", []],
  ])("%s loads, less the techniques since removed: %j", async (name, removed) => {
    const save = await real(name);
    expect(everyone(save)).toMatchObject(
      everyoneIn(name).map(({ slug, name: nickname, level, hp, moves }) => ({
        nickname,
        fainted: hp === 0,
        monster: { species: slug, level, moves: moves.filter((move) => !removed.includes(move)) },
      })),
    );
    expect(save.party[1].monster).toMatchObject({ hp: 256, status: "poison" });
    const leftOut = everyone(save).flatMap(({ remarks }) => remarks.filter(({ code }) => code === "leftOut"));
    expect(leftOut.map(({ figures }) => figures.given)).toEqual(removed);
    expect(save.remarks).toMatchObject([{ code: "olderSave" }]);
  });

  test("2025 with its own game's data gives that game's types, and its stats but for rounding", async () => {
    const own = await load("tuxemon", { data: (await importMod(readFileSync(sampleZip))).data });
    const entries = everyone(await real("2025.csave.gzip", own));
    for (const [at, { stats, types }] of everyoneIn("2025.csave.gzip").entries()) {
      const { monster } = entries[at];
      expect(own.dex.species.find(monster.species).types).toEqual(types);
      const gaps = Object.entries(own.stats(monster)).map(([stat, value]) => Math.abs(value - stats[stat]));
      expect(Math.max(...gaps), monster.species).toBeLessThanOrEqual(1);
    }
  });
});
