import { test } from "vitest";
import { load } from "../../web/lib/index.js";
import { bestTime, median, rounded, seededPicker } from "./support.mjs";

test("pokemon: duels of random real pairs at level 50", async () => {
  const rules = await load("pokemon");
  const pick = seededPicker(rules.dex.species.all.filter(({ number }) => number > 0));
  const rows = Object.entries({ strongest: 1000, random: 30 }).map(([policy, pairs]) => {
    const duels = Array.from({ length: pairs }, () => {
      const [a, b] = [pick(), pick()].map(({ slug }) => ({ species: slug, level: 50 }));
      let unresolved = 1;
      const time = bestTime(() => {
        ({ unresolved } = rules.duel({ a, b, policy: { a: policy, b: policy } }));
      }, 1);
      return { time, unresolved };
    });
    const times = duels.map(({ time }) => time);
    const resolved = duels.filter(({ unresolved }) => unresolved < 0.001).length;
    return {
      policy,
      pairs,
      "median, ms": rounded(median(times)),
      "most, ms": rounded(Math.max(...times)),
      "% under 0.1% unresolved": rounded((100 * resolved) / pairs),
    };
  });
  console.table(rows);
});
