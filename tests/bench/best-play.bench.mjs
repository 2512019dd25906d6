import { test } from "vitest";
import { load } from "../../web/lib/index.js";
import { searchSummary, withMemory } from "./searches.mjs";
import { seededPicker } from "./support.mjs";

const [rules, memory] = await withMemory(() => load("tuxemon"));
const summary = (inputs, solve) => searchSummary(inputs, solve, memory);

const species = rules.dex.species.all.map(({ slug }) => slug);
const fights = rules.dex.trainers.all.filter((each) => each.format === "single");

test.for([
  ["the best reply to a random foe", { a: "best", b: "random" }, 100],
  ["the equilibrium", { a: "best", b: "best" }, 40],
])("random real pairs: %s", ([, policy, count]) => {
  const rows = [10, 30, 60].map((level) => {
    const pick = seededPicker(species, level);
    const monster = () => ({ species: pick(), level });
    const pairs = Array.from({ length: count }, () => ({ a: monster(), b: monster(), policy }));
    return [`level ${level}`, summary(pairs, (pair) => rules.duel(pair))];
  });
  console.table(Object.fromEntries(rows));
});

test.for([
  [3, 1],
  [6, 8],
])("a random party of %i at the trainer's top level, against one in %i single battles", ([size, stride]) => {
  const pick = seededPicker(species, size);
  const inputs = fights
    .filter((_, place) => place % stride === 0)
    .map(({ slug, party }) => {
      const level = Math.max(...party.map((member) => member.level));
      return { trainer: slug, party: Array.from({ length: size }, () => ({ species: pick(), level })) };
    });
  console.table({ [`party of ${size}`]: summary(inputs, (input) => rules.challenge(input)) });
});
