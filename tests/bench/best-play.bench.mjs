import { test, vi } from "vitest";
import { load } from "../../web/lib/index.js";
import { median, rounded, seededPicker } from "./support.mjs";

// The module keeps its memory to itself, so it is found among the imports of its instance.
const instantiate = vi.spyOn(WebAssembly, "instantiate");
const rules = await load("tuxemon");
const memory = Object.values(instantiate.mock.calls[0][1])
  .flatMap(Object.values)
  .find((each) => each instanceof WebAssembly.Memory);

const species = rules.dex.species.all.map(({ slug }) => slug);
const fights = rules.dex.trainers.all.filter((each) => each.format === "single");

/** Solves each input, and sums up what stayed open and the processor time that it took. */
function summary(inputs, solve) {
  const runs = inputs.map((input) => {
    const start = process.cpuUsage();
    const { gap, unresolved, estimate } = solve(input);
    const { user, system } = process.cpuUsage(start);
    return { open: gap + unresolved, estimate, seconds: (user + system) / 1e6 };
  });
  const shareUnder = (limit) => rounded(runs.filter(({ open }) => open < limit).length / runs.length);
  const seconds = runs.map((each) => each.seconds);
  return {
    fights: runs.length,
    "under 0.1%": shareUnder(0.001),
    "under 1%": shareUnder(0.01),
    "under 10%": shareUnder(0.1),
    sampled: runs.filter(({ estimate }) => estimate).length,
    "median s": rounded(median(seconds)),
    "slowest s": rounded(Math.max(...seconds)),
    "MB so far": Math.round(memory.buffer.byteLength / 2 ** 20),
  };
}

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
