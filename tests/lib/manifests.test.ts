import { expect, test } from "vitest";
import { moduleId, readManifests, referencesIn } from "../../scripts/lib/manifests.mjs";
import { ruleSetNames } from "../../web/lib/index.js";
import { coreOf, lightRuleSets, ruleSets } from "../../web/lib/registry.js";

const manifests = readManifests();
const exportOf = async (reference) => (await import(moduleId(reference)))[reference.split("#")[1]];

test("each line of the registry has a manifest, in the same order", () => {
  expect(Object.keys(manifests)).toEqual(ruleSetNames);
});

test.for(Object.entries(manifests))("%s names its own API, jobs and commands", async ([name, manifest]) => {
  expect(await exportOf(manifest.api)).toBe((await ruleSets[name]()).open);
  expect(manifest.light && (await exportOf(manifest.light.api))).toBe((await lightRuleSets[name]?.())?.open);
  expect(coreOf(name, true).file).toBe(`${(manifest.light ?? manifest.data).wasm}.wasm`);
  for (const job of referencesIn(manifest.jobs)) expect(await exportOf(job), job).toBeTypeOf("function");
  for (const [word, command] of Object.entries(manifest.commands)) expect((await exportOf(command)).name()).toBe(word);
});
