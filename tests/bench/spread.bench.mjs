import { test } from "vitest";
import { load } from "../../web/lib/index.js";
import { median, rounded, seededPicker } from "./support.mjs";

function processorTime(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

test("pokemon: a spread for four goals against real sets, over all natures", async () => {
  const rules = await load("pokemon");
  const assume = { hit: true, critical: false };
  const rows = [];
  for (const format of ["vgc-reg-i", "gen9-singles"]) {
    const { sets } = await rules.realSets(format);
    const attacks = (monster) => monster.moves.filter((move) => rules.move(move).power > 0);
    const armed = sets.map(({ monster }) => monster).filter((monster) => attacks(monster).length > 0);
    const pick = seededPicker(armed.slice(0, 100));
    const runs = Array.from({ length: 200 }, () => {
      const [monster, first, second, third, fourth] = Array.from({ length: 5 }, pick);
      const goals = [
        { goal: "survive", foe: first, move: attacks(first)[0], assume },
        { goal: "survive", foe: second, move: attacks(second)[0], uses: 2, assume },
        { goal: "outspeed", foe: third },
        { goal: "knockout", foe: fourth, move: attacks(monster)[0], uses: 3, assume },
      ];
      let result;
      const time = processorTime(() => {
        result = rules.findSpread({ monster, goals });
      });
      return { time, isFound: result.spread !== null };
    });
    const times = runs.map(({ time }) => time).sort((a, b) => a - b);
    rows.push({
      format,
      "with a spread": runs.filter(({ isFound }) => isFound).length,
      "median, ms": rounded(median(times)),
      "95%, ms": rounded(times[189]),
      "most, ms": rounded(times.at(-1)),
    });
  }
  console.table(rows);
});
