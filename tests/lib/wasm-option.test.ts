import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { beforeEach, expect, test, vi } from "vitest";
import { readManifests } from "../../scripts/lib/manifests.mjs";

// A module starts once, so each test takes a new API.
let load = null;
beforeEach(async () => {
  vi.resetModules();
  ({ load } = await import("../../web/lib/index.js"));
});

const bytesOf = (file) => readFileSync(`dist/core/${file}`);
const mewtwo = { species: "Mewtwo", level: 40 };

test.each([
  ["a folder", "dist/core"],
  ["a folder's URL", pathToFileURL("dist/core/")],
  ["a file", "dist/core/go.wasm"],
  ["a function to an address", (file) => pathToFileURL(`dist/core/${file}`).href],
  ["a function to bytes", bytesOf],
  ["a function to a compiled module", (file) => WebAssembly.compile(bytesOf(file))],
])("wasm may be %s", async (_, wasm) => {
  expect((await load("go", { wasm })).stats(mewtwo).cp).toBe(4178);
});

test.each(Object.entries(readManifests()))("%s asks once for its own file", async (name, { data }) => {
  const wasm = vi.fn(bytesOf);
  await Promise.all([load(name, { wasm }), load(name, { wasm })]);
  expect(wasm.mock.calls).toEqual([[`${data.wasm}.wasm`]]);
});

test("a wrong place is named, and the next load starts afresh", async () => {
  await expect(load("go", { wasm: 5 })).rejects.toMatchObject({ field: "wasm", code: "wrongKind" });
  await expect(load("go", { wasm: "nowhere" })).rejects.toThrow(/no working go\.wasm: .*nowhere/);
  await expect(load("go", { wasm: () => new TextEncoder().encode("<html>") })).rejects.toThrow("no working go.wasm");
  await expect(load("go", { wasm: "dist/core/dungeon.wasm" })).rejects.toThrow("no working go.wasm");
  expect((await load("go")).stats(mewtwo).cp).toBe(4178);
});

test("the other options are still checked", async () => {
  await expect(load("go", { wasm: "dist/core", level: 1 })).rejects.toMatchObject({ field: "level" });
});

test.each(Object.entries(readManifests()))("a lazy %s asks only for its lightest file", async (name, manifest) => {
  const wasm = vi.fn(bytesOf);
  await load(name, { wasm, lazy: true });
  expect(wasm.mock.calls).toEqual([[`${(manifest.light ?? manifest.data).wasm}.wasm`]]);
});
