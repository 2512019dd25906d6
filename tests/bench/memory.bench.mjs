import { expect, test } from "vitest";
import { ruleSetNames } from "../../web/lib/index.js";
import { batches, bytesTouched, workloadOf } from "../lib/wasm-memory.js";

test.for(ruleSetNames)("%s: a million calls leave wasm memory flat", async (name) => {
  const work = await workloadOf(name, new RegExp(`${batches.source}|^duel|^openings`));
  await work(10_000);
  const before = bytesTouched();
  await work(1_000_000);
  const growth = bytesTouched() - before;
  console.table({ [name]: { "growth, bytes": growth } });
  expect(growth).toBeLessThan(4096);
});
