import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { load, loadLab } from "../../../web/lib/index.js";
import { baseData } from "../../../web/lib/tuxemon/base-data.js";
import { fill, withHelpers } from "../../../web/lib/tuxemon/lab/crew.js";
import { pairsOf } from "../../../web/lib/tuxemon/lab/pairs.js";
import { tablesOf } from "../../../web/lib/tuxemon/lab/report.js";
import { refusal } from "../support.js";

const { study, findDivisor } = await loadLab();
const last = (steps) => [...steps].at(-1);

// At level 93 each has 5 × 100 HP and its IV, and a reliable hit deals 100 × power.
// So powers of 3, 2 and 1.5 need 2, 3 and 4 turns.
function dataWith(powers) {
  const stats = { hp: 5, melee: 5, armour: 5, ranged: 5, dodge: 5, speed: 5 };
  const acid = baseData.techniques.find(({ slug }) => slug === "acid");
  const names = Object.keys(powers);
  return {
    ...baseData,
    shapes: ["big", "small"].map((slug) => ({ slug, name: slug, stats })),
    techniques: [
      ...baseData.techniques,
      ...names.map((name) => ({
        ...acid,
        slug: `${name}_hit`,
        name: `${name} hit`,
        types: ["normal"],
        recharge: 0,
        power: powers[name],
      })),
    ],
    species: names.map((name) => ({
      ...baseData.species[0],
      slug: name,
      name,
      types: ["normal"],
      shape: name === "cub" ? "small" : "big",
      learnset: [[1, `${name}_hit`]],
    })),
  };
}

const tiny = await load("tuxemon", { data: dataWith({ ape: 3, boar: 2, cub: 1.5 }) });

test.each([2, 3, 8, 11])("each pair of %i comes once, and after each round all have fought as often", (count) => {
  const pairs = [...pairsOf(Array.from({ length: count }, (_, index) => ({ slug: `s${index}` })))];
  const keys = pairs.map((pair) => [...new Set(pair.map(({ slug }) => slug))].sort());
  expect(keys.every((key) => key.length === 2)).toBe(true);
  expect([pairs.length, new Set(keys.map(String)).size]).toEqual(Array(2).fill((count * (count - 1)) / 2));
  for (let round = 1; round * count <= pairs.length; round++) {
    const seen = keys.slice(0, round * count).flat();
    for (const slug of seen) expect(seen.filter((each) => each === slug)).toHaveLength(2 * round);
  }
});

test("a table of three species matches the hand calculation", () => {
  const { survey, byLevel, done, total } = last(study(tiny, { level: 93 }));
  expect(survey).toMatchObject({ pairs: 3, allPairs: 3, medianTurns: 2, unresolved: 0, outliers: [] });
  expect(survey.meanTurns).toBeCloseTo((2 + 2 + 3) / 3);
  expect(survey.species.map(({ name, winRate }) => `${name} ${winRate}`)).toEqual(["ape 1", "boar 0.5", "cub 0"]);
  expect(survey.shapes.groups.map(({ winRate }) => winRate)).toEqual([0.75, 0]);
  expect(survey.shapes.cells).toEqual([
    [0.5, 1],
    [0, null],
  ]);
  expect(survey.types.cells).toEqual([[0.5]]);
  expect(survey.longest[0].meanTurns).toBe(3);
  expect(byLevel.map(({ level }) => level)).toEqual([5, 10, 20, 35, 50, 75, 100]);
  expect([done, total]).toEqual([24, 24]);
});

test("a mod is compared with the base game, and its new species with nothing", async () => {
  const modded = await load("tuxemon", { data: dataWith({ ape: 1.5, boar: 2, deer: 3 }) });
  expect(tablesOf(last(study(modded, { level: 93 }, tiny))).changes.rows).toEqual([
    ["deer", 100, "–", "–", 2],
    ["ape", 0, 100, -100, 2],
    ["boar", 50, 50, 0, 2],
  ]);
});

test("partial results say how many pairs they cover", async () => {
  const steps = [...study(await load("tuxemon-design"), { level: 20, pairs: 50, levelPairs: 0 })];
  expect(steps.map(({ survey }) => survey.pairs)).toEqual([20, 40, 50]);
  expect(steps[0].notes[0]).toContain("sample");
});

test("no neighbour of the divisor that is found comes closer to three turns", async () => {
  const design = await load("tuxemon-design");
  const input = { level: 20, pairs: 30, levelPairs: 5 };
  const found = last(findDivisor(design, input));
  const miss = (damageDivisor) =>
    Math.abs(last(study(design.withOptions({ damageDivisor }), input)).survey.meanTurns - 3);
  const best = miss(found.damageDivisor);
  expect(best).toBeLessThan(0.05);
  for (const step of [-1, -0.01, 0.01, 1]) expect(miss(found.damageDivisor + step)).toBeGreaterThanOrEqual(best);
  expect([found.byLevel.length, found.done]).toEqual([7, found.total]);
});

test("bad input names its field", async () => {
  const alone = await load("tuxemon", { data: dataWith({ ape: 3 }) });
  expect(refusal(() => last(study(tiny, { level: 0 }))).field).toBe("level");
  expect(refusal(() => last(study(tiny, { level: 5, pairs: 0 }))).field).toBe("pairs");
  expect(refusal(() => last(study(tiny, { level: 5, focus: -1 }))).field).toBe("focus");
  expect(refusal(() => last(study(tiny, { level: 5, foePolicy: "wild" }))).field).toBe("foePolicy");
  expect(refusal(() => last(study(alone, { level: 5 }))).field).toBe("data");
  expect(refusal(() => last(findDivisor(tiny, { level: 5 }))).field).toBe("rules");
});

test("the command prints JSON and its cost, and names a bad flag", () => {
  const lab = (flags) =>
    spawnSync(process.execPath, ["dist/cli/tuxcalc.js", "lab", ...flags.split(" ")], { encoding: "utf8" });
  const { stdout, stderr } = lab("--rules tuxemon-design --level 30 --pairs 20 --level-pairs 0 --json");
  expect(JSON.parse(stdout).survey).toMatchObject({ level: 30, pairs: 20, allPairs: (411 * 410) / 2 });
  expect(stderr).toMatch(/ s, \d+ MB at peak/);
  expect(lab("--level ten")).toMatchObject({ status: 1, stderr: expect.stringContaining("--level must be") });
  const quick = lab("--rules tuxemon-design --quick --pairs 30 --focus 10 --level-pairs 0 --foe-policy random").stdout;
  expect(quick).toMatch(/10 more where.*none can be told yet.*At least %.*a foe that plays at random/s);
  expect(lab("--rules tuxemon-design --forecast").stdout).toMatch(/^Quick: a.*Whole table: a/);
  expect(lab("--find-divisor").stderr).toContain("needs --rules tuxemon-design");
});

test("helpers take work off a study and never change it, whether prompt, late or silent", async () => {
  const rules = (await load("tuxemon-design")).withOptions({ damageDivisor: 20 });
  const input = { level: 20, pairs: 600, focus: 20, levelPairs: 5, foePolicy: "random" } as const;
  function helper(delay: number) {
    const answers = [];
    let asked = 0;
    return {
      send: (order) => answers.push(fill(rules, order)),
      receive: () => (++asked % delay === 0 ? answers.shift() : undefined),
    };
  }
  function run(helpers) {
    let duels = 0;
    function duelSweep(given) {
      duels++;
      return rules.duelSweep(given);
    }
    return { found: last(study(withHelpers({ dex: rules.dex, duelSweep }, helpers), input)), duels };
  }
  const [alone, helped] = [run([]), run([helper(2), helper(37), helper(Infinity)])];
  expect(helped.found).toEqual(alone.found);
  expect(helped.duels).toBeLessThan(alone.duels * 0.8);
});

test("the command's threads give what one does", () => {
  const lab = (threads: string) =>
    spawnSync(
      process.execPath,
      ["dist/cli/tuxcalc.js", ..."lab --pairs 800 --level-pairs 0 --json --threads".split(" "), threads],
      { encoding: "utf8" },
    );
  const { stdout, status } = lab("2");
  expect(status).toBe(0);
  expect(stdout).toBe(lab("1").stdout);
  expect(lab("0").stderr).toContain("--threads must be");
});

test("under best play, the species that needs fewer turns wins", async () => {
  const rules = await load("tuxemon", { data: dataWith({ quick: 3, middling: 2, slow: 1.5 }) });
  const { species } = last(study(rules, { level: 93, policy: "best", levelPairs: 0 })).survey;
  expect(Object.fromEntries(species.map(({ slug, winRate }) => [slug, winRate]))).toEqual({
    quick: 1,
    middling: 0.5,
    slow: 0,
  });
});
