import { expect, test } from "vitest";
import { load } from "../../web/lib/index.js";
import { bestTime, rounded } from "./support.mjs";

test("GO: the counters to a raid boss, from all species", async () => {
  const go = await load("go");
  const { seconds } = go.raid({ attacker: { species: "Machamp" }, boss: { species: "Snorlax" } });
  expect(seconds).toBeCloseTo(123.3, 1);
  const bosses = [{ species: "Mewtwo" }, { species: "Mewtwo", fast: "any" }, { species: "Mew", fast: "any" }];
  const rows = bosses.map((boss) => ({
    ...boss,
    attackers: go.raidCounters({ boss }).count,
    ms: rounded(bestTime(() => go.raidCounters({ boss }), 5)),
  }));
  console.table(rows);
});
