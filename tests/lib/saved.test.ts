import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "../../web/lib/index.js";
import { SavedStore } from "../../web/storage/saved-monsters.js";
import { refusal } from "./support.js";

function device(room = Infinity) {
  const items = new Map();
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (items.size >= room) throw new DOMException("No room", "QuotaExceededError");
      items.set(key, text);
    },
  };
  return { items, tab: () => new SavedStore(() => storage) };
}

const saved = (name) => ({ rules: "tuxemon", name, monster: { species: "rockitten", level: 5 } });
const names = (store) => store.list().map(({ name }) => name);
const fileOf = (monsters, version = 1) => JSON.stringify({ format: "tuxcalc-saved-monsters", version, monsters });
const versionOne = readFileSync("tests/fixtures/saved-monsters-v1.json");

test("a version 1 file imports once, and exports as it came", async () => {
  const store = device().tab();
  expect(store.import(versionOne)).toMatchObject({ added: 2, alreadyHere: 0 });
  expect(store.import(versionOne)).toMatchObject({ added: 0, alreadyHere: 2 });
  expect(JSON.parse(store.export()[0])).toEqual(JSON.parse(versionOne));
  expect((await load("tuxemon")).stats(store.list()[0].monster).melee).toBe(96);
});

/** A tab that cannot store anything, and so holds any amount. */
const blockedTab = () =>
  new SavedStore(() => {
    throw new DOMException("Blocked", "SecurityError");
  });

test.each([
  [5001, 0, 1],
  [40, 2 ** 20, 2],
])("an export of %i monsters, padded by %i bytes, imports from %i file(s)", (count, padding, files) => {
  const [from, to] = [blockedTab(), blockedTab()];
  const monster = { species: "rockitten", note: "é".repeat(padding / 2) };
  const texts = Array.from({ length: count }, (_, at) => JSON.stringify({ version: 1, ...saved(`M${at}`), monster }));
  from.texts.write(new Map(texts.map((text) => [from.texts.newId(), text])));
  const added = from.export().map((file) => to.import(Buffer.from(file)).added);
  expect([added.length, names(to)]).toEqual([files, texts.map((_, at) => `M${at}`)]);
});

test("the order of its keys does not make a monster new", () => {
  const store = device().tab();
  store.add(saved("A"));
  expect(store.import(fileOf([{ ...saved("A"), monster: { level: 5, species: "rockitten" } }])).added).toBe(0);
});

test("two tabs keep each other's monsters", () => {
  const { tab } = device();
  const [one, other] = [tab(), tab()];
  one.add(saved("A"));
  const [{ id }] = other.list();
  other.add(saved("B"));
  one.add(saved("C"));
  other.rename(id, "D");
  expect(names(tab()).sort()).toEqual(["B", "C", "D"]);
});

test("deleting and renaming can be undone, and done again", () => {
  const store = device().tab();
  for (const name of "AB") store.add(saved(name));
  const [{ id }] = store.list();
  const changes = [store.rename(id, "Z"), store.remove(id)];
  expect(names(store)).toEqual(["B"]);
  for (const change of changes.toReversed()) change.undo();
  expect(names(store)).toEqual(["A", "B"]);
  changes[0].redo();
  expect(names(store)).toEqual(["Z", "B"]);
});

test("a monster is stored once, and again when it has grown", () => {
  const store = device().tab();
  store.add(saved("Pebble"));
  expect(store.add(saved("Pebble"))).toBeUndefined();
  store.add({ ...saved("Pebble"), monster: { species: "rockitten", level: 23 } });
  expect(store.list().map(({ monster }) => monster.level)).toEqual([5, 23]);
});

test("undoing an import spares what another tab has changed since", () => {
  const { tab } = device();
  const { change } = tab().import(fileOf([saved("A"), saved("B")]));
  tab().rename(tab().list()[0].id, "Mine");
  change.undo();
  expect(names(tab())).toEqual(["Mine"]);
});

test("what a full device refuses is marked and exported, and stored once there is room", () => {
  const { tab } = device(1);
  const store = tab();
  for (const name of "AB") store.add(saved(name));
  expect([store.texts.refusal, store.list().map(({ isStored }) => isStored)]).toEqual(["full", [true, false]]);
  expect(JSON.parse(store.export()[0]).monsters).toHaveLength(2);
  store.remove(store.list()[0].id);
  expect([store.texts.refusal, names(tab())]).toEqual([undefined, ["B"]]);
});

test("blocked storage holds monsters for the visit", () => {
  const store = new SavedStore(() => {
    throw new DOMException("Denied", "SecurityError");
  });
  store.add(saved("A"));
  expect([store.list(), store.texts.refusal]).toMatchObject([[{ name: "A", isStored: false }], "blocked"]);
});

test("damaged and newer entries are kept, through an export too", () => {
  const [from, to] = [device(), device()];
  from.items.set("tuxcalc.saved.0", '{"version":1,"na');
  from.tab().import(fileOf([{ name: "Later", shiny: true }], 2));
  to.tab().import(from.tab().export()[0]);
  expect(to.tab().list()).toMatchObject([{ kind: "damaged" }, { kind: "newer", name: "Later" }]);
  expect([...to.items.values()]).toEqual(['{"version":1,"na', '{"version":2,"name":"Later","shiny":true}']);
});

test.each([
  ["monsters.1.name", fileOf([saved("B"), saved(7)])],
  ["monsters.0.colour", fileOf([{ ...saved("B"), colour: 1 }])],
  ["newer version", fileOf("elsewhere", 2)],
  ["not a file of saved monsters", "[]"],
  ["64 levels", "[".repeat(65)],
  ["32 MB", " ".repeat(2 ** 25 + 1)],
])("an import refused with “%s” changes nothing", (words, file) => {
  const store = device().tab();
  store.add(saved("A"));
  expect(refusal(() => store.import(file)).message).toContain(words);
  expect(names(store)).toEqual(["A"]);
});
