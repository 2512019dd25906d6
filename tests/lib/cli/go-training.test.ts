import { expect, test } from "vitest";
import { tuxcalc } from "./support.js";

test("leagues goes from a reading to each league's rank and cost", () => {
  const { stdout } = tuxcalc("leagues azumarill 1499 196 2");
  expect(stdout).toContain("Lv 45.5 Azumarill 0/15/15");
  expect(stdout).toMatch(/Great League +1 +45\.5 +1499 +no power-up/);
});

test("breakpoints gives each point's level and price", () => {
  const moves = "a.moves=mud-shot,hydro-cannon b.moves=incinerate,fly";
  const { stdout } = tuxcalc(`breakpoints swampert talonflame --level 17.5 b.level=21 league=ultra ${moves}`);
  expect(stdout).toContain("3 from 142.32 Attack: at level 23, 28,600 Stardust, 26 candy");
});
