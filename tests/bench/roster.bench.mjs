import { test } from "vitest";
import { load } from "../../web/lib/index.js";
import { baseData } from "../../web/lib/tuxemon/base-data.js";
import { bestTime, rounded } from "./support.mjs";

const copiesOf = (species, times) =>
  Array.from({ length: times - 1 }, (_, copy) =>
    species.map((each) => ({ ...each, slug: `${each.slug}_${copy}`, name: `${each.name} ${copy}` })),
  ).flat();

function compare(rosters, question) {
  const rows = rosters.map((rules) => ({ species: rules.sweep(question).length, ms: Infinity }));
  // In turn, so that other work on the machine slows both alike.
  for (let round = 0; round < 10; round++) {
    rows.forEach((row, at) => {
      row.ms = Math.min(row.ms, rounded(bestTime(() => rosters[at].sweep(question))));
    });
  }
  console.table(
    rows.map((row) => ({ ...row, size: rounded(row.species / rows[0].species), cost: rounded(row.ms / rows[0].ms) })),
  );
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
