import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { InputError, importSave, load } from "../../../web/lib/index.js";
import { pebble, saveOf } from "../../fixtures/saves.js";
import { fc } from "../support.js";

const rules = await load("tuxemon");
const read = async (changes) => (await importSave(saveOf([{ ...pebble, ...changes }]), rules)).party[0];

describe("a monster", () => {
  test("has its real IVs, training, tastes and techniques", async () => {
    const { monster, ...rest } = await read({ held_item: { slug: "die" }, status: [{ slug: "poison" }] });
    expect(rest).toEqual({ nickname: "Pebble", fainted: false, ivsKnown: true, notes: [], remarks: [] });
    expect(monster).toMatchObject({
      hp: 97,
      moves: ["ram", "boulder"],
      item: "die",
      status: "poison",
      totalExperience: 2300,
    });
    expect(rules.stats(monster)).toEqual({ armour: 84, dodge: 172, hp: 110, melee: 198, ranged: 80, speed: 135 });
  });

  test("has its training cut as the game cuts it", async () => {
    const entry = await read({
      training_points: { armour: 170, dodge: 160, hp: 50, melee: 50, ranged: 50, speed: 50 },
    });
    expect(entry.monster.training).toEqual({ armour: 90, dodge: 90, hp: 30, melee: 30, ranged: 30, speed: 30 });
    expect(entry.notes).toEqual([expect.stringContaining("over the caps")]);
  });

  test("without IVs is flagged", async () => {
    expect(await read({ individual_values: null })).toMatchObject({
      ivsKnown: false,
      notes: [expect.stringContaining("unknown")],
    });
  });

  test("that has fainted is given at full HP", async () => {
    const { fainted, monster, notes } = await read({ current_hp: 0, status: [{ slug: "faint" }] });
    expect([fainted, monster.hp, monster.status, notes.length]).toEqual([true, undefined, undefined, 1]);
  });

  test("takes the game's new names, and keeps its boosts", async () => {
    const moves = [{ slug: "venom", custom_boosts: { power_boost: 0.2, accuracy_boost: 0 } }];
    expect((await read({ slug: "gladiatorbug", moves })).monster).toMatchObject({
      species: "dynastor",
      moves: ["caustic_spray"],
      moveBoosts: [{ move: "caustic_spray", power: 0.2 }],
    });
  });

  test.each([{ bond: 60 }, { bond_dict: { bond: 60 } }, { bond_dict: { bond_dict: { bond: 60 } } }])(
    "has its bond at %j",
    async (bond) => {
      expect((await read(bond)).monster.bond).toBe(60);
    },
  );

  test.each(["held_item", "status", "training_points", "moves"])(
    "is not read as lacking a misshapen %s",
    async (key) => {
      expect((await read({ [key]: "die" })).problem).toContain(`Its ${key} must be`);
    },
  );

  test("names what is left out", async () => {
    const { monster, notes } = await read({ moves: [{ slug: "zap9" }, { slug: "ram" }], taste_warm: "smoky" });
    expect([monster.moves, monster.warm]).toEqual([["ram"], undefined]);
    expect(notes).toEqual([expect.stringContaining("“smoky”"), expect.stringContaining("“zap9”")]);
  });

  test("with any value under any key is either usable or explained", async () => {
    const property = fc.asyncProperty(
      fc.constantFrom(...Object.keys(pebble)),
      fc.jsonValue({ maxDepth: 3 }),
      async (key, value) => {
        const entry = await read({ [key]: value });
        expect("problem" in entry ? entry.problem.length : rules.stats(entry.monster).hp).toBeGreaterThan(0);
      },
    );
    await fc.assert(property);
  });
});

describe("a save", () => {
  const text = saveOf([pebble]);

  test("lists what it cannot read, and loads the rest", async () => {
    const party = [{ slug: "modmon" }, { ...pebble, level: 101 }, null, pebble];
    const save = await importSave(saveOf(party, { Kennel: [pebble] }), rules);
    expect(save.party.map(({ problem }) => problem)).toEqual([
      "Its species “modmon” is not one that we know.",
      "Its level must be a whole number from 1 to 100, not 101.",
      "The save gives it no species.",
      undefined,
    ]);
    expect(save.boxes).toMatchObject([{ name: "Kennel", monsters: [{ nickname: "Pebble" }] }]);
  });

  test.each([
    ["gzip", gzipSync(text)],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["a byte-order mark and CRLF", `\ufeff${text}\r\n`],
    ["capitals", text.toUpperCase().replace("PEBBLE", "Pebble")],
    ["the oldest layout", JSON.stringify({ monsters: [pebble] })],
  ])("reads the same with %s", async (_, file) => {
    expect(await importSave(file, rules)).toEqual(await importSave(text, rules));
  });

  const wrongChecksum = gzipSync(text).map((byte, at, all) => (at === all.length - 6 ? byte ^ 1 : byte));
  test.each([
    ["bz2", Buffer.from("BZh91AY&SY")],
    ["lzma", Buffer.from("fd377a585a0000", "hex")],
    ["CBOR", Buffer.from("a16776657273696f6e03", "hex")],
    ["CBOR", gzipSync(Buffer.from("a16776657273696f6e03", "hex"))],
    ["YAML", "npc_state:\n  monsters: []\n"],
    ["is empty", new Uint8Array()],
    ["not valid JSON", text.slice(0, -9)],
    ["cut short", gzipSync(text).subarray(0, 60)],
    ["damaged", wrongChecksum],
    ["not a Tuxemon save", "{}"],
    ["64 levels", "[".repeat(100_000)],
    ["limit of 3000", saveOf([pebble], { Kennel: Array(3000).fill({}) })],
    ["unpacks to something larger than the limit of 64 MB", gzipSync(Buffer.alloc(80 * 2 ** 20, " "))],
  ])("is refused with “%s”", async (words, file) => {
    const error = await importSave(file, rules).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(words);
  });
});
