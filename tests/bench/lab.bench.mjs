import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "vitest";
import { load, loadLab } from "../../web/lib/index.js";
import { baseBuild, rounded } from "./support.mjs";

/**
 * The Lab's quick run against the whole table of the game at level 20, both sides playing their strongest. The fixture
 * holds each species' win rate over all 410 opponents, strongest first, and how far unresolved fights could move it.
 * Most of its duels were solved on a reduced budget of 20,000 plays, and what that left open is part of the doubt.
 * `RECORD_LAB=1 npm run bench -- lab` solves that table again and rewrites the fixture.
 */
const fixture = new URL("../fixtures/lab-win-rates.csv", import.meta.url);
const level = 20;

const { study } = await loadLab();
const rules = await load("tuxemon");

function finished(input) {
  let last;
  for (last of study(rules, { level, ...input }));
  return last;
}

test.runIf(process.env.RECORD_LAB)("record the whole table", { timeout: 0 }, () => {
  const lines = finished({ levelPairs: 0 }).survey.species.map(
    ({ slug, winRate, least, most }) => `${slug},${winRate.toFixed(4)},${((most - least) / 2).toFixed(4)}\n`,
  );
  writeFileSync(fixture, `species,win rate,doubt\n${lines.join("")}`);
});

test("a quick run against the whole table", { timeout: 0 }, () => {
  const [, ...lines] = readFileSync(fixture, "utf8").trim().split("\n");
  const truth = new Map(lines.map((line) => line.split(",")).map(([slug, rate]) => [slug, Number(rate)]));
  const order = [...truth.keys()];

  const start = performance.now();
  const { survey, done } = finished({ size: "quick" });
  const seconds = rounded((performance.now() - start) / 1000);

  const { species } = survey;
  const found = (sought, rows) => rows.filter(({ slug }) => sought.includes(slug)).length;
  const holds = ({ slug, least, most }) => least - 1e-4 <= truth.get(slug) && truth.get(slug) <= most + 1e-4;
  console.table(
    order.slice(0, 10).map((slug) => {
      const place = species.findIndex((row) => row.slug === slug);
      const { least, most, fights } = species[place];
      return { slug, truly: truth.get(slug), place: place + 1, least: rounded(least), most: rounded(most), fights };
    }),
  );
  console.table({
    "share of the table's duels": rounded(done / survey.allPairs),
    "of the top ten in its top twenty": found(order.slice(0, 10), species.slice(0, 20)),
    "of the bottom ten in its bottom twenty": found(order.slice(-10), species.slice(-20)),
    "share of ranges that hold": rounded(species.filter(holds).length / species.length),
    seconds,
  });
});

/** The built command, timed by the clock. Its memory is that of the whole process, with every thread. */
function commandIn(checkout, ...flags) {
  const line = [`${checkout}/dist/cli/tuxcalc.js`, "lab", "--level-pairs", "0", "--json", ...flags];
  const { stdout, stderr } = spawnSync(process.execPath, line, { encoding: "utf8" });
  const [, seconds, megabytes] = stderr.match(/([\d.]+) s, (\d+) MB at peak/).map(Number);
  const { pairs, allPairs } = JSON.parse(stdout).survey;
  return { pairs, seconds, "seconds for the whole table": rounded((seconds * allPairs) / pairs), megabytes };
}

test("the whole table on two threads", { timeout: 0 }, () => {
  console.table({
    ours: commandIn(".", "--threads", "2"),
    // A fair sample of it, as an older build may take twenty minutes.
    ...(baseBuild && { base: commandIn(baseBuild, "--pairs", "4000") }),
  });
});
