import { expect, test } from "vitest";
import { milestones } from "../../web/lib/attack-result.js";
import { formatChance, formatShareOfHp } from "../../web/lib/format.js";

test.each([
  [0, "0%"],
  [1e-300, "<0.01%"],
  [0.0004, "0.04%"],
  [0.1658, "16.6%"],
  [0.9996, "99.96%"],
  [1 - 1e-16, ">99.99%"],
  [1, "100%"],
])("a chance of %s reads %s", (chance, text) => expect(formatChance(chance)).toBe(text));

test("a hit that leaves HP never reads as all of it, nor a scratch as none", () => {
  expect(formatShareOfHp(1, 999, 1000)).toBe("0.1–99%");
});

test("a long knockout curve is told by where it starts, turns likely and turns sure", () => {
  const curve = [0, 0.01, 0.1, 0.4, 0.6, 0.8, 0.95, 0.98, 1];
  expect(milestones(curve).map(({ uses }) => uses)).toEqual([2, 5, 7, 9]);
});
