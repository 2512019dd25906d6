import { describe, expect, test } from "vitest";
import { ruleSetNames } from "../../web/lib/index.js";
import { parseLink } from "../../web/link/scenario.js";
import { everyKeyWrong, worstLinks } from "../fixtures/worst-links.js";
import { expectSound, linkFormatOf, openLink } from "./views.js";

async function answered(name, link) {
  // The search for least EVs over ten uses is left to the benchmark.
  const { views, rejected } = await openLink(name, parseLink(link.replace("least.uses=10", "least.uses=1")));
  for (const answer of Object.values(views)) expectSound(answer());
  return rejected;
}

describe.for(ruleSetNames)("%s answers", (name) => {
  test.for(Object.entries(worstLinks[name]))("%s", async ([title, link]) => {
    const isValid = !/^(unknown keys|a long list|wrong names)/.test(title);
    expect(await answered(name, link)).toEqual(isValid ? [] : expect.arrayContaining([expect.any(Error)]));
  });

  test("with every key wrong", async () => {
    expect((await answered(name, everyKeyWrong(await linkFormatOf(name)))).length).toBeGreaterThan(10);
  });
});

test("a link loses up to thirty wrong values one by one, and past that all of itself", async () => {
  const opened = (count) => openLink("go", { a: "mew", foes: `${"azumaril,".repeat(count)}medicham` });
  const { scenario, rejected } = await opened(30);
  expect(scenario).toEqual({ a: "mew", foes: "medicham" });
  expect(rejected[0].message).toContain("the nearest are Azumarill");
  expect(rejected[29].message).toContain("check its spelling");
  const past = await opened(31);
  expect([past.scenario, past.rejected[0].code]).toEqual([{}, "manyMistakes"]);
});
