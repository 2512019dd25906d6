import { test } from "vitest";
import { load } from "../../web/lib/index.js";
import { baseData } from "../../web/lib/tuxemon/base-data.js";
import { rounded } from "./support.mjs";

const copiesOf = (species, times) =>
  Array.from({ length: times - 1 }, (_, copy) =>
    species.map((each) => ({ ...each, slug: `${each.slug}_${copy}`, name: `${each.name} ${copy}` })),
  ).flat();

/** Processor time, in milliseconds: a busy machine interrupts a long sweep more often than a short one. */
function timeOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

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
