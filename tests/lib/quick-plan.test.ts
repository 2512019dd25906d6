import { expect, test } from "vitest";
import { quickPlan } from "../../scripts/lib/quick-plan.mjs";

const gamesIn = (files) => [...new Set(files.join().match(/(?<=tests\/lib\/)(dungeon|go|pokemon|tuxemon)\b/g))].sort();

test("an edit to a game's core runs that game's tests, and no browser", () => {
  const { core, builds, lib, browser } = quickPlan(["wasm/go/stats.cpp"]);
  expect([core, builds, gamesIn(lib), browser]).toEqual([["go"], [], ["go"], []]);
});

test("an edit to shared code runs every game's tests, but for the slow ones", () => {
  const { lib } = quickPlan(["web/lib/schema.ts"]);
  expect(gamesIn(lib)).toEqual(["dungeon", "go", "pokemon", "tuxemon"]);
  expect(lib).not.toContain("tests/lib/pokemon/oracle.test.ts");
});

test("an edit to a view builds the site, and opens that game", () => {
  expect(quickPlan(["web/app/dungeon/trip-view.tsx"])).toMatchObject({
    core: [],
    builds: ["site", "embed"],
    browser: ["tests/browser/budget.spec.ts", "tests/browser/dungeon.spec.ts"],
  });
});

test("an edit to the command builds it before its tests", () => {
  const { builds, lib } = quickPlan(["web/cli/stats.ts"]);
  expect([builds, lib]).toEqual([
    expect.arrayContaining(["cli"]),
    expect.arrayContaining(["tests/lib/cli/go.test.ts"]),
  ]);
});

test("a changed test runs even if it is slow, and a deleted one does not", () => {
  const { lib } = quickPlan(["tests/lib/pokemon/oracle.test.ts", "tests/lib/pokemon/gone.test.ts"]);
  expect(lib.filter((file) => /oracle|gone/.test(file))).toEqual(["tests/lib/pokemon/oracle.test.ts"]);
});

test("an edit to the docs runs no test", () => {
  expect(quickPlan(["docs/rules/go.md", "README.md"])).toEqual({ core: [], builds: [], lib: [], browser: [] });
});
