import { expect, test } from "vitest";
import { tuxcalc } from "./support.js";

test("raid gives one attacker's estimates", () => {
  const { stdout } = tuxcalc("raid snorlax machamp a.moves=counter,dynamic-punch");
  expect(stdout).toMatch(/Counter +Dynamic Punch +30\.2 +806\.7 +68\.6 +123\.3 +1/);
  expect(stdout).toContain("not exact odds");
});

test("raid ranks the counters", () => {
  const { boss, counters, link } = JSON.parse(tuxcalc("raid mewtwo --level 30 --top 3 --json").stdout);
  expect([boss.cp, ...counters.map(({ level }) => level)]).toEqual([54148, 30, 30, 30]);
  expect(link).toBe("#rules=go&view=raid&raid.level=30");
});
