import { expect, test } from "vitest";
import { ruleSetNames } from "../../web/lib/index.js";
import { bytesTouched, workloadOf } from "./wasm-memory.js";

test.for(ruleSetNames)("%s: wasm memory stays flat", async (name) => {
  const work = await workloadOf(name);
  for (let round = 0; round < 3; round++) await work(100);
  const before = bytesTouched();
  await work(3000);
  expect(before).toBeGreaterThan(0);
  expect(bytesTouched() - before).toBeLessThan(1024);
});
