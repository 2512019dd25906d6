import { expect, test } from "vitest";
import { load } from "../../web/lib/index.js";
import { baseData } from "../../web/lib/tuxemon/base-data.js";
import { worldOf } from "../../web/lib/tuxemon/world/dex.js";
import { worldTables } from "../../web/lib/tuxemon/world/tables.js";
import { entryText, writeSavedFiles } from "../../web/storage/saved-format.js";
import { SavedStore } from "../../web/storage/saved-monsters.js";
import { rounded, timeOf } from "./support.mjs";

const copiesOf = (species, times) =>
  Array.from({ length: times - 1 }, (_, copy) =>
    species.map((each) => ({ ...each, slug: `${each.slug}_${copy}`, name: `${each.name} ${copy}` })),
  ).flat();

function compare(rosters, question) {
  const rows = rosters.map((rules) => {
    const times = Array.from({ length: 9 }, () => timeOf(() => rules.sweep(question)));
    return { species: rules.sweep(question).length, ms: rounded(Math.min(...times)) };
  });
  const [first] = rows;
  console.table(rows.map((row) => ({ ...row, size: row.species / first.species, cost: rounded(row.ms / first.ms) })));
}

test.for(["tuxemon", "tuxemon-design"])("%s: a sweep of a roster ten times the size", async (name) => {
  const data = { ...baseData, species: [...baseData.species, ...copiesOf(baseData.species, 10)] };
  compare([await load(name), await load(name, { data })], { attacker: { species: "nut", level: 30 }, move: "ram" });
});

test("pokemon: a sweep of a roster twice the size, since the workshop's limit allows no tenfold one", async () => {
  const plain = await load("pokemon");
  const species = plain.dex.species.all.map(({ name }, index) => ({ name: `Copy ${index}`, from: name }));
  compare([plain, plain.withCustom({ species })], { attacker: { species: "garchomp" }, move: "earthquake" });
});

/** `workAt` prepares the work for a size. */
function tenfold(title, size, workAt) {
  const [small, large] = [size, size * 10].map(workAt);
  const rounds = Array.from({ length: 7 }, () => [timeOf(small), timeOf(large)]);
  const [ms, tenfoldMs] = [0, 1].map((at) => rounded(Math.min(...rounds.map((round) => round[at]))));
  console.table({ [title]: { ms, tenfoldMs, cost: rounded(tenfoldMs / ms) } });
}

/** The game's world, with each place and trainer that many times. */
function worldTimes(times) {
  const { places, trainers, encounters, ...rest } = worldTables(baseData);
  const copies = (rows, copyOf) =>
    Array.from({ length: times }, (_, copy) => rows.map((row) => copyOf(row, (name) => `${name}_${copy}`))).flat();
  return {
    ...baseData,
    ...rest,
    places: copies(places, (row, own) => ({ ...row, slug: own(row.slug), name: own(row.name), map: own(row.slug) })),
    encounters: copies(encounters, (row, own) => ({ ...row, places: row.places.map(own) })),
    trainers: copies(trainers, ({ variant, ...row }, own) => ({
      ...row,
      ...Object.fromEntries(["slug", "npc", "name", "place"].map((key) => [key, own(row[key])])),
      ...(variant && { variant: { ...variant, fight: own(variant.fight) } }),
    })),
  };
}

test("tuxemon: ten times the trainers and places", async () => {
  const rulesOf = {
    1: await load("tuxemon", { data: worldTimes(1) }),
    10: await load("tuxemon", { data: worldTimes(10) }),
  };
  // A world is made once for each dex.
  tenfold("making the world", 1, (times) => () => worldOf({ ...rulesOf[times].dex }));
  tenfold("a species' page", 1, (times) => () => rulesOf[times].guide.species("nut"));
  tenfold("a search of the Guide", 1, (times) => () => rulesOf[times].guide.search("route"));
});

test("ten times the saved monsters", () => {
  tenfold("importing, then listing them", 500, (count) => {
    const saved = (_, at) => entryText({ rules: "tuxemon", name: `Nut ${at}`, monster: { species: "nut" } });
    const [file] = writeSavedFiles(Array.from({ length: count }, saved));
    return () => {
      const [items, keys] = [new Map(), []];
      const storage = {
        get length() {
          return keys.length;
        },
        key: (at) => keys[at],
        getItem: (key) => items.get(key) ?? null,
        setItem: (key, text) => keys.push(key) && items.set(key, text),
      };
      const store = new SavedStore(() => storage);
      store.import(file);
      expect(store.list()).toHaveLength(count);
    };
  });
});

test("go: ten times the foes and raiders", async () => {
  const rules = await load("go");
  const some = (count) =>
    rules.dex.species.all
      .filter(({ slug }) => rules.learnset(slug).fast.length > 0)
      .slice(0, count)
      .map(({ slug }) => ({ species: slug }));
  tenfold("breakpoints", 10, (count) => {
    const foes = some(count);
    return () => rules.breakpoints({ monster: { species: "machamp" }, foes });
  });
  tenfold("raid counters", 50, (count) => {
    // The same ones again, since species differ in how many sets of moves they have.
    const attackers = Array.from({ length: count / 50 }, () => some(50)).flat();
    return () => rules.raidCounters({ boss: { species: "mewtwo" }, attackers });
  });
});
