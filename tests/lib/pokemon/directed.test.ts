import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { arranged, kept, laterHits, notComparable, withoutEffect } from "./oracle/arranged.js";
import { findDirected, isSpecial, takesEffect } from "./oracle/directed.js";
import { askPeer, peerRolls } from "./oracle/peer.js";

const file = "tests/fixtures/pokemon-directed.jsonl";
const generations = [9, 8, 7, 6, 5];
const rulesOf = Object.fromEntries(
  await Promise.all(generations.map(async (generation) => [generation, await load("pokemon", { generation })])),
);
const catalogues = { ability: "abilities", item: "items", move: "moves" };
const specialNames = (kind) => rulesOf[9].dex[catalogues[kind]].all.map(({ name }) => name).filter(isSpecial);

/** With FIND_DIRECTED=1, after the peer has changed. */
test.runIf(process.env.FIND_DIRECTED)("finds the cases afresh", { timeout: 0 }, () => {
  const found = Object.keys(catalogues).flatMap((kind) =>
    specialNames(kind).flatMap((name) => findDirected(rulesOf[9], kind, name) ?? []),
  );
  writeFileSync(file, found.map((each) => `${JSON.stringify(each)}\n`).join(""));
  expect(found.length).toBeGreaterThan(0);
});

const readCases = () => [
  ...readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
  ...arranged,
];

function rollsIfValid(generation, input) {
  try {
    return rulesOf[generation].attack({ ...input, assume: { ...input.assume, hit: false } }).rolls;
  } catch (error) {
    if (error.name !== "InputError") throw error;
  }
}

test("each directed case takes effect, and gives the peer's rolls in every generation that has its parts", () => {
  for (const { input, ...subject } of readCases()) {
    expect(takesEffect(subject, input), subject.name).toBe(true);
    for (const generation of generations) {
      const rolls = rollsIfValid(generation, input);
      if (!rolls && generation !== subject.generation) continue;
      expect.soft(rolls, `${subject.name}, generation ${generation}`).toEqual(peerRolls(generation, input));
    }
  }
});

test.for(kept)("$name cannot be knocked off its owner", ({ input }) => {
  expect(rulesOf[9].attack(input).rolls).toEqual(peerRolls(9, input));
});

test.for(Object.entries(laterHits))("%s changes the later hits as the peer does", ([, input]) => {
  const { min, max, rolls } = rulesOf[9].attack(input);
  expect([min, max]).toEqual(askPeer(9, input).range());
  expect(max).not.toBe(rolls[15] * askPeer(9, input).damage.length);
});

test("every name in the peer's rules is accounted for", () => {
  const names = [...readCases(), ...kept].map(({ name }) => name);
  const known = new Set([...names, ...Object.keys(laterHits), ...withoutEffect, ...notComparable]);
  expect(
    Object.keys(catalogues)
      .flatMap(specialNames)
      .filter((name) => !known.has(name)),
  ).toEqual([]);
});
