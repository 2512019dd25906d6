import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import create, { unchanging } from "#core/pokemon";
import { loadDungeonCore } from "../../web/lib/dungeon/core.js";
import { loadCore } from "../../web/lib/pokemon/core.js";

const folder = new URL("../../dist/core/", import.meta.url);

test.each(readdirSync(folder).filter((file) => file.endsWith(".glue.mjs")))(
  "%s leaves a bundler nothing to resolve",
  (file) => {
    expect(readFileSync(new URL(file, folder), "utf8")).not.toMatch(
      /\bimport\b|require\(|new URL|node:|fetch\(|XMLHttp/,
    );
  },
);

test("arguments that outgrow the buffer, and the memory, arrive whole", async () => {
  const core = await loadCore();
  // The memory starts at 16 MB.
  for (const length of [3, 1000, 1_500_000, 5]) {
    const learnset = Array.from({ length }, (_, move) => ({ level: 1, move }));
    expect(core.latestMoves(learnset, 1)).toEqual(learnset.slice(-4).map(({ move }) => move));
  }
});

test("an unchanging list gives the same answer each time, though it outgrew the buffer at first", async () => {
  const wasm = await WebAssembly.compile(readFileSync(new URL("pokemon.wasm", folder)));
  const learnset = unchanging(Array.from({ length: 5000 }, (_, move) => ({ level: 1, move })));
  for (const core of [await create(wasm), await create(wasm)]) {
    for (let time = 0; time < 2; time++) expect(core.latestMoves(learnset, 1)).toEqual([4996, 4997, 4998, 4999]);
  }
});

test("a refusal crosses as a field, a code and figures", async () => {
  const core = await loadDungeonCore();
  expect(core.speedEdge(-1, 5)).toMatchObject({ field: expect.stringMatching(/^\w/), code: "range", given: -1 });
});

test("a call whose arguments cannot be written leaves the next one unharmed", async () => {
  const core = await loadCore();
  expect(() => core.latestMoves([{ level: 1, move: 1 }, null], 1)).toThrow(TypeError);
  expect(core.maxPp(5)).toBe(8);
});
