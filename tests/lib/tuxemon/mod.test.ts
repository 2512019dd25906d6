import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { importMod, load } from "../../../web/lib/index.js";
import { baseData } from "../../../web/lib/tuxemon/base-data.js";
import { aliasBomb, emberMod, filesOf, sampleZip, zipOf } from "./mod-fixtures.js";

const withEmber = (tree, options?) => importMod(filesOf({ ...emberMod, ...tree }), options);
const find = (table, slug) => table.find((entry) => entry.slug === slug);
const lines = (findings) => findings.map(({ reason, subjects }) => `${subjects.join(", ")}: ${reason}`);
const jab = { slug: "jab", range: "melee", accuracy: 1, effects: [{ type: "damage" }] };

describe("records", () => {
  test("a 2026 mod extends every table", async () => {
    const { mod, data, report } = await withEmber({});
    expect([mod.name, mod.mode, report.skipped, report.notes]).toEqual(["ember", "extend", [], []]);
    for (const { table, ...count } of report.counts)
      expect(count).toEqual({ added: 1, replaced: 0, total: baseData[table].length + 1 });
    expect(JSON.stringify(find(data.species, "cindermole"))).toBe(
      '{"slug":"cindermole","name":"Cindermole","number":900,"shape":"burrower","stage":"basic","types":["ash"],' +
        '"evolvesInto":[{"species":"rockitten","level":20}],"catchRate":45,"catchResistance":[0.9,1.2],' +
        '"learnset":[[1,"soot_puff"],[5,"ram","tm"]]}',
    );
    expect(find(data.techniques, "soot_puff")).toMatchObject({
      name: "Soot Puff",
      speed: 2,
      target: ["enemy_monster"],
      effects: [["damage"], ["give", "sooty", "enemy_monster"]],
    });
    expect(find(data.types, "ash").against).toEqual({ wood: 2 });
    expect(find(data.tastes, "smoky").multipliers).toEqual({ melee: 0.75 });
    expect(find(data.statuses, "sooty")).toMatchObject({ onPositive: "removed", statChanges: { dodge: { step: -2 } } });
    expect(data.species.filter(({ slug }) => slug !== "cindermole")).toEqual(baseData.species);
  });

  test("both rule sets take its data, and refuse anything else", async () => {
    const { data } = await importMod(zipOf(emberMod));
    const game = await load("tuxemon", { data });
    // Shape × (13 + 7), with no IVs.
    const stats = game.growth({ species: "Cindermole", level: 13 })[12];
    expect(stats.armour - stats.dodge).toBe((9 - 3) * 20);
    expect((await load("tuxemon-design", { data })).effectiveness(["ash"], ["wood"])).toBe(2);
    await expect(load("tuxemon-design", { data: {} })).rejects.toThrow("data must be a dataset");
  });

  test("2025 spellings become those of 2026, and what differs is noted", async () => {
    const { data, report } = await withEmber({
      "ember/db/technique/jab.json": {
        ...jab,
        min_recharge: 1,
        cooldown_multiplier: 1,
        effects: [{ type: "cooldown", parameters: ["user", 0, "sort", "damage"] }],
      },
      "ember/db/status/poison.json": {
        slug: "poison",
        flip_axes: "",
        on_positive_status: "replaced",
        effects: [{ type: "poisoned", parameters: ["4"] }],
        statspeed: { value: 0.5, operation: "*", max_deviation: 2 },
      },
    });
    expect(find(data.techniques, "jab").effects).toEqual([["cooldown_modifier", "own_monster", "0", "sort", "damage"]]);
    expect(find(data.statuses, "poison")).toEqual({
      slug: "poison",
      name: "Poison",
      onPositive: "replaced",
      duration: 0,
      effects: [["poisoned", "4", "weakest"]],
      statChanges: { speed: { operation: "*", value: 0.5 } },
    });
    expect(lines(report.notes)).toEqual([
      "technique jab: min_recharge is not modelled, and counts as 0",
      expect.stringMatching(/^status poison: In 2025/),
      "status poison: max_deviation is not modelled, and counts as 0",
    ]);
  });

  test("a partial record amends the base's, and a repeated slug overwrites key by key", async () => {
    const { data } = await importMod(
      filesOf({
        "technique/a.yaml": "slug: ram\npower: 3\nrecharge: 4",
        "technique/b.json": { slug: "ram", power: 2 },
      }),
    );
    expect(find(data.techniques, "ram")).toEqual({ ...find(baseData.techniques, "ram"), power: 2, recharge: 4 });
  });

  test("YAML merge keys are followed", async () => {
    const yaml = "- &jab {slug: jab, range: touch, accuracy: 1, effects: []}\n- {slug: poke, accuracy: 0.5, <<: *jab}";
    const { data } = await importMod(filesOf({ "technique/all.yaml": yaml }));
    expect(find(data.techniques, "poke")).toMatchObject({ range: "touch", accuracy: 0.5 });
  });

  test("names come from the mod's English catalogue", async () => {
    const { data } = await withEmber({
      "ember/l18n/en_US/LC_MESSAGES/base.po": 'msgid "cindermole"\nmsgstr "Cinder \\"Mole\\""\n',
    });
    expect(find(data.species, "cindermole").name).toBe('Cinder "Mole"');
  });

  test.each([
    [{ power: 3.5 }, "power must be a number from 0 to 3, not 3.5"],
    [{ recharge: 11 }, "recharge must be a whole number from 0 to 10, not 11"],
    [{ types: ["fire", "wood", "sky"] }, "types must be a list of at most 2"],
    [{ effects: Array(9).fill({ type: "damage" }) }, "effects must be a list of at most 8"],
    [{ range: null }, "range is required"],
    [{ types: ["plasma"] }, "There is no element plasma"],
  ])("a technique with %j is skipped", async (keys, reason) => {
    const { data, report } = await withEmber({ "ember/db/technique/jab.json": { ...jab, ...keys } });
    expect(find(data.techniques, "jab")).toBeUndefined();
    expect(lines(report.skipped)).toEqual([`technique jab: ${reason}`]);
  });

  test("dangling references and unreadable files are dropped and reported", async () => {
    const { data, report } = await withEmber({
      "ember/db/element/ash.yaml": "slug: ash\ntypes: [{against: plasma, multiplier: 2}]",
      "ember/db/status/sooty.yaml": "slug: [",
      "ember/db/status/extra.yml": "slug: extra",
      "ember/db/economy/bakery.yaml": "slug: bakery",
      "__MACOSX/ember/db/status/._sooty.yaml": "\0",
    });
    expect(find(data.techniques, "soot_puff").effects).toEqual([["damage"]]);
    expect(lines(report.skipped)).toEqual([
      expect.stringMatching(/^ember\/db\/status\/sooty.yaml: The file cannot be read: .*line 1/),
      "element ash (plasma): A multiplier names an unknown element",
      "technique soot_puff (sooty): An effect names an unknown status",
      "ember/db/status/extra.yml: The game reads only .yaml and .json files",
      "economy/: Not a table that the calculator imports",
    ]);
  });

  test("replacing keeps what the rules and the opening example need", async () => {
    const { data } = await withEmber({}, { mode: "replace" });
    expect(data.types.map(({ slug }) => slug)).toEqual(["ash"]);
    expect(data.species.map(({ slug }) => slug)).toEqual(["cindermole", "memnomnom", "spighter"]);
    const rules = await load("tuxemon-design", { data });
    const [attacker, defender] = ["memnomnom", "spighter"].map((species) => ({ species, level: 20 }));
    expect(rules.attack({ attacker, defender, move: "struggle" }).max).toBeGreaterThan(0);
  });

  test("statuses past the 120th are skipped", async () => {
    const many = Array.from({ length: 100 }, (_, at) => ({ slug: `mood${at}`, effects: [] }));
    const { data, report } = await importMod(filesOf({ "db/status/all.json": many }));
    expect(data.statuses).toHaveLength(120);
    expect(report.skipped[0].subjects).toHaveLength(baseData.statuses.length - 20);
  });

  test("__proto__ is a slug like any other", async () => {
    const { data } = await withEmber({
      "ember/db/element/p.yaml": "slug: __proto__\n__proto__: {x: 1}\ntypes: [{against: __proto__, multiplier: 4}]",
    });
    const rules = await load("tuxemon-design", { data });
    expect(rules.effectiveness(["__proto__"], ["__proto__"])).toBe(4);
    expect(rules.effectiveness(["fire"], ["__proto__"])).toBe(1);
    expect({}.x).toBeUndefined();
  });

  test.each([
    ["a byte-order mark and CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["capitals", (text) => Buffer.from(text.toUpperCase())],
  ])("files with %s read like clean ones", async (_, save) => {
    const saved = Object.fromEntries(Object.entries(emberMod).map(([path, text]) => [path, save(text)]));
    expect(await withEmber(saved)).toEqual(await withEmber({}));
  });

  test.skipIf(!existsSync(sampleZip))(`a real 2025 db loads whole (needs ${sampleZip})`, async () => {
    const { data } = await importMod(readFileSync(sampleZip));
    expect(data.species).toHaveLength(411);
    expect(data.types.map(({ slug }) => slug)).toEqual(["aether", "earth", "fire", "metal", "water", "wood"]);
    expect(find(data.techniques, "ram")).toMatchObject({ types: ["earth"], accuracy: 0.85 });
  });
});

describe("refusals", () => {
  const path = "db/monster/a.yaml";
  const megabytes = (count) => new Uint8Array(count * 2 ** 20);
  const repeated = (count, content) =>
    Array.from({ length: count }, (_, at) => ({ path: `db/shape/${at}.json`, content }));

  function understated() {
    const zip = Buffer.from(zipOf({ [path]: megabytes(20) }));
    zip.writeUInt32LE(100, 22);
    zip.writeUInt32LE(100, zip.lastIndexOf("PK\x01\x02") + 24);
    return zip;
  }

  test.each([
    ["a zip bomb", () => zipOf({ [path]: megabytes(3) }), "is larger than 2 MB"],
    ["a zip that understates a size", understated, "unpacks to more than the zip declares"],
    ["half a zip", () => zipOf(emberMod).slice(0, 700), "is not a zip, or is damaged"],
    ["an alias bomb", () => filesOf({ ...emberMod, [path]: aliasBomb }), "expands to more than"],
    ["an alias to itself", () => filesOf({ [path]: "&a [*a]" }), "more than 32 deep"],
    ["a very long list", () => filesOf({ [path]: `[${"1,".repeat(500_000)}]` }), "more than 100000 values"],
    ["too many records", () => filesOf({ "db/shape/a.json": Array(20_001).fill(0) }), "more than 20000 records"],
    ["deep YAML", () => filesOf({ [path]: "[".repeat(100_000) }), "more than 32 deep"],
    ["deep JSON", () => filesOf({ "db/shape/a.json": "[".repeat(40) + "]".repeat(40) }), "more than 32 deep"],
    ["deep folders", () => filesOf({ ["a/".repeat(40) + path]: "" }), "more than 32 folders deep"],
    ["too many files", () => repeated(10_001, megabytes(0)), "more than 10000 data files"],
    ["too much data", () => repeated(33, megabytes(1)), "more than 32 MB"],
    ["a zip of something else", () => zipOf({ "photos/cat.png": "" }), "has no record that can be used"],
    ["a mod of only bad records", () => filesOf({ [path]: "slug: a" }), "monster a: shape is required"],
    ["a path in place of bytes", () => "mod.zip", "source must be the bytes of a zip"],
  ])("%s", async (_, source, message) => {
    await expect(importMod(source())).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining(message),
    });
  });
});

test("progress runs to the last file", async () => {
  const seen = [];
  await importMod(zipOf(emberMod), { onProgress: (progress) => seen.push(progress) });
  expect(seen).toContainEqual({ step: "unpacking", done: 6, total: 6 });
  expect(seen.at(-1)).toEqual({ step: "reading", done: 6, total: 6 });
});
