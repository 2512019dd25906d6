import { test } from "vitest";
import { load } from "../../web/lib/index.js";
import { searchSummary, withMemory } from "./searches.mjs";
import { seededPicker } from "./support.mjs";

const [rules, memory] = await withMemory(() => load("pokemon"));
const scale = Number(process.env.BEST_PLAY_SCALE ?? 1);

test.for([
  ["the equilibrium", { a: "best", b: "best" }, 20],
  ["the best reply to the strongest move", { a: "best", b: "strongest" }, 12],
])("pairs among a format's first 100 real sets: %s", async ([, policy, count]) => {
  const rows = {};
  for (const format of ["gen9-singles", "vgc-reg-h"]) {
    const pick = seededPicker((await rules.realSets(format)).sets.slice(0, 100));
    const pairs = Array.from({ length: count * scale }, () => ({ a: pick().monster, b: pick().monster, policy }));
    rows[format] = searchSummary(pairs, (pair) => rules.duel(pair), memory);
  }
  console.table(rows);
});
