import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeOf, kinds, legalIn } from "./census/census.js";

/**
 * `census/verdicts/` lists every entry that does not agree. `test:census` judges every entry again, and with `-u`
 * rewrites the list; otherwise one in 25 is judged.
 */

const isWhole = process.env.CENSUS === "whole";
const generations = [5, 6, 7, 8, 9];
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const fileOf = (generation) => `./census/verdicts/${generation}.txt`;

/** Maps "moves splash" to "idle". */
const recorded = (generation) =>
  new Map(
    read(fileOf(generation))
      .trim()
      .split("\n")
      .map((line) => line.split(": ") as [string, string]),
  );

const entriesOf = (generation) =>
  kinds.flatMap((kind) => legalIn(generation, kind).map((effect) => ({ kind, effect, key: `${kind} ${effect.id}` })));

test.for(generations)("the census of generation %i holds", { timeout: 0 }, async (generation) => {
  const judge = await judgeOf(generation);
  const judged = entriesOf(generation)
    .filter((_, place) => isWhole || place % 25 === generation)
    .map(({ kind, effect, key }) => ({ key, ...judge(kind, effect) }));
  expect(judged.filter(({ verdict }) => verdict === "differs")).toEqual([]);
  if (isWhole) {
    const lines = judged
      .filter(({ verdict }) => verdict !== "agrees")
      .map(({ key, verdict }) => `${key}: ${verdict}\n`);
    return expect(lines.join("")).toMatchFileSnapshot(fileOf(generation));
  }
  const known = recorded(generation);
  expect(judged.filter(({ key, verdict }) => verdict !== (known.get(key) ?? "agrees"))).toEqual([]);
});

test.for(generations)("the manual gives the counts of generation %i", (generation) => {
  const known = recorded(generation);
  const verdicts = entriesOf(generation).map(({ key }) => known.get(key) ?? "agrees");
  const [idle, agrees, unproven, named] = ["idle", "agrees", "unproven", "named"].map(
    (wanted) => verdicts.filter((verdict) => verdict === wanted).length,
  );
  const share = ((100 * agrees) / (verdicts.length - idle)).toFixed(1);
  expect(read("../../../docs/rules/pokemon-census.md")).toContain(
    `| ${[generation, verdicts.length, idle, agrees, unproven, named, `${share}%`].join(" | ")} |`,
  );
});
