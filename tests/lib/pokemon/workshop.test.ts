import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load, loadWorkshop } from "../../../web/lib/index.js";
import { WorkshopStore } from "../../../web/storage/workshop.js";
import { refusal } from "../support.js";

const { coverage, fit, readJson, writeJson } = await loadWorkshop();
const rules = await load("pokemon");
const file = readJson(readFileSync("tests/fixtures/workshop-v1.json"));

test("a file's designs work by name", () => {
  const own = rules.withCustom(fit(rules, file).custom);
  expect(own.profile({ species: "emberling" })).toMatchObject({
    moves: ["Tackle", "Cinder Jab"],
    hp: 2 * 70 + 31 + 110,
  });
  expect(own.profile({ species: "snorlax" }).moves).toEqual(["Cinder Jab"]);
  expect(own.move("cinder jab")).toMatchObject({ type: "fire", power: 60, pp: 15 });
});

test("what a generation lacks is set aside, with whatever needs it", async () => {
  const { custom, setAside } = fit(await load("pokemon", { generation: 5 }), {
    moves: [...file.moves, { name: "Dive Bomb", from: "Wave Crash" }, file.moves[0]],
    species: [...file.species, { name: "Puff", from: "Mew", levelUp: [{ level: 1, move: "Éclair Storm" }] }],
  });
  expect(custom).toEqual({ moves: [file.moves[0]], species: file.species });
  expect(setAside.map(({ design, field }) => `${design.name}: ${field}`)).toEqual([
    "Éclair Storm: type",
    "Dive Bomb: from",
    "Cinder Jab: name",
    "Puff: levelUp.0.move",
  ]);
});

describe("coverage", () => {
  const reportOn = (...moves) => coverage(rules.withCustom({ moves }));

  test("gaps are the types and categories without a move", () => {
    const { gaps, counts } = reportOn({ name: "A", from: "Ember" }, { name: "B", from: "Will-O-Wisp" });
    expect(gaps).toHaveLength(18 * 3 - 2);
    expect(gaps.filter(({ type }) => type === "fire")).toEqual([{ type: "fire", category: "physical" }]);
    expect(counts).toContainEqual({ type: "fire", physical: 0, special: 1, status: 1 });
  });

  test("a strong move must pay, and its other costs are listed", () => {
    const { unpaid } = reportOn(
      { name: "Weak", power: 99 },
      { name: "Wild", power: 150, accuracy: 0.99 },
      { name: "Scarce", power: 150, pp: 5 },
      { name: "Tiring", power: 150, flags: ["recharge"], effects: [{ self: true, stages: { atk: -1 } }] },
      { name: "Free", power: 100, pp: 6, accuracy: 1, effects: [{ stages: { atk: -1 } }] },
      { name: "Twice", power: 55, hits: 2 },
    );
    expect(unpaid.map(({ name, power, otherCosts }) => [name, power, ...otherCosts])).toEqual([
      ["Twice", 110],
      ["Free", 100],
      ["Tiring", 150, "a turn to recharge", "lowers its user’s stats"],
    ]);
  });

  test("certain flinches come fastest first", () => {
    const flinching = (name, chance, priority) => ({ name, power: 40, priority, effects: [{ chance, flinch: true }] });
    expect(reportOn(flinching("Slow", 1, 0), flinching("Likely", 0.99, 2), flinching("Fast", 1, 1)).flinches).toEqual([
      { name: "Fast", priority: 1, isFast: true },
      { name: "Slow", priority: 0, isFast: false },
    ]);
  });

  test("the whole dex has its known cases", () => {
    const { unpaid, flinches } = coverage(rules, "all");
    expect(flinches).toContainEqual({ name: "Fake Out", priority: 3, isFast: true });
    expect(unpaid).toContainEqual({ name: "Double-Edge", power: 120, pp: 15, otherCosts: ["recoil"] });
    expect(unpaid).toContainEqual({ name: "Boomburst", power: 140, pp: 10, otherCosts: [] });
  });
});

describe("the store", () => {
  function device() {
    const items = new Map();
    const storage = {
      get length() {
        return items.size;
      },
      key: (index) => [...items.keys()][index],
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => items.set(key, text),
      removeItem: (key) => items.delete(key),
    };
    return { items, tab: () => new WorkshopStore("w.", () => storage) };
  }

  test("one tab does not write over another's entry, or its edit", () => {
    const { tab } = device();
    const [first, second] = [tab(), tab()];
    const { undo } = first.save("moves", { name: "Jab", power: 40 });
    const [opened] = first.contents().kept;
    second.save("moves", { name: "Jab", power: 50 }, opened);
    expect(refusal(() => first.save("moves", { name: "Jab", power: 60 }, opened)).message).toContain("another tab");
    expect(refusal(() => first.save("moves", { name: "JAB", power: 60 })).field).toBe("name");
    undo();
    expect(first.export().moves).toEqual([{ name: "Jab", power: 50 }]);
  });

  test("an import replaces by name, and can be undone", () => {
    const store = device().tab();
    store.save("moves", { name: "cinder jab", power: 1 });
    const { change, ...counts } = store.import(file);
    expect(counts).toEqual({ added: 3, replaced: 1, unchanged: 0 });
    expect(store.export()).toEqual({ ...file, unread: [] });
    change.undo();
    expect(store.export()).toEqual({ moves: [{ name: "cinder jab", power: 1 }], species: [], unread: [] });
  });

  test("a workshop that an Undo took past its limit is exported, and imported", () => {
    const [old, fresh] = [device(), device()];
    for (let at = 0; at < 2000; at++)
      old.items.set(`w.${at}`, JSON.stringify({ version: 1, kind: "moves", design: { name: `Jab ${at}`, power: 40 } }));
    const store = old.tab();
    const { undo } = store.remove("0");
    store.save("moves", { name: "Hook", power: 40 });
    undo();
    expect(fresh.tab().import(readJson(writeJson(store.export()))).added).toBe(2001);
  });

  test("it does not grow beyond what a file may hold", () => {
    const store = device().tab();
    const holding = (letter) => ({ moves: [], species: [], unread: [letter.repeat(5 * 2 ** 20)] });
    store.import(holding("a"));
    expect(refusal(() => store.import(holding("b"))).message).toContain("8 MB");
  });

  test("species keep a move that is renamed", () => {
    const store = device().tab();
    store.import(file);
    store.save("moves", { name: "Ash Jab", power: 60 }, store.contents().kept[0]);
    expect(store.export().species[1].levelUp).toEqual([{ move: "Ash Jab", level: 1 }]);
  });

  test("damaged and newer entries travel in an export", () => {
    const [old, fresh] = [device(), device()];
    const texts = ['{"version":1,"ki', '{"version":2}'];
    old.items.set("w.1", texts[0]).set("w.2", texts[1]);
    fresh.tab().import(readJson(writeJson(old.tab().export())));
    expect([...fresh.items.values()]).toEqual(texts);
    expect(
      fresh
        .tab()
        .contents()
        .unread.map(({ isNewer }) => isNewer),
    ).toEqual([false, true]);
  });
});
