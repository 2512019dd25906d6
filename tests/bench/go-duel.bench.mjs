import { test } from "vitest";
import { load } from "../../web/lib/index.js";
import { searchSummary, withMemory } from "./searches.mjs";
import { seededPicker } from "./support.mjs";

const [go, memory] = await withMemory(() => load("go"));
const scale = Number(process.env.BEST_PLAY_SCALE ?? 1);

/** Each species that comes near the Great League's cap, at its best spread and with its best moves. */
const entrants = go.dex.species.all.flatMap(({ slug: species, isPredicted }) => {
  if (isPredicted || !go.allowedIn("great", species) || go.stats({ species, level: 50 }).cp < 1450) return [];
  return go.learnset(species).fast.length > 0 ? [species] : [];
});

function entrant(species, shields) {
  const [{ level, ivs }] = go.rank({ species, top: 1 }).best;
  return { species, level, ivs, shields };
}

test("random pairs of the Great League at full HP, both playing their best", () => {
  const rows = {};
  for (const shields of [0, 1, 2]) {
    const pick = seededPicker(entrants);
    const pair = () => ({ a: entrant(pick(), shields), b: entrant(pick(), shields), cpCap: 1500 });
    rows[`${shields} each`] = searchSummary(Array.from({ length: 40 * scale }, pair), go.duel, memory);
  }
  console.table(rows);
});
