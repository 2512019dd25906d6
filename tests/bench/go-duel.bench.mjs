import { test } from "vitest";
import { load } from "../../web/lib/index.js";
import { searchSummary, withMemory } from "./searches.mjs";
import { seededPicker } from "./support.mjs";

const [go, memory] = await withMemory(() => load("go"));
const scale = Number(process.env.BEST_PLAY_SCALE ?? 1);

/** Each species with real moves that comes near the Great League's cap, at its best spread; the bulkiest first. */
const entrants = go.dex.species.all
  .filter(({ slug, isPredicted }) => !isPredicted && go.allowedIn("great", slug))
  .filter(({ slug }) => go.stats({ species: slug, level: 50 }).cp >= 1450)
  .filter(({ slug }) => go.learnset(slug).charged.some((move) => move.slug !== "struggle"))
  .map(({ slug }) => ({ species: slug, ...go.rank({ species: slug, top: 1 }).best[0] }))
  .sort((first, second) => second.product - first.product)
  .map(({ species, level, ivs }) => ({ species, level, ivs }));

test.for([
  ["all", entrants, 200],
  ["the 50 bulkiest", entrants.slice(0, 50), 40],
])("random pairs of the Great League at full HP, both playing their best: %s", ([, field, count]) => {
  const rows = {};
  for (const shields of [1, 2]) {
    const pick = seededPicker(field);
    const pair = () => ({ a: { ...pick(), shields }, b: { ...pick(), shields }, cpCap: 1500 });
    let rated = 0;
    const solve = (input) => {
      const result = go.duel(input);
      if (!result.remarks.some(({ code }) => code === "ratingUnproved")) rated++;
      return result;
    };
    const summary = searchSummary(Array.from({ length: count * scale }, pair), solve, memory);
    rows[`${shields} each`] = { ...summary, "rating proved": rated / summary.fights };
  }
  console.table(rows);
});
