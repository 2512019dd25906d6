import { describe, expect, test } from "vitest";
import { lookOf } from "../../../web/embed/look.js";
import { ruleSetNames } from "../../../web/lib/index.js";
import { isMemberKey } from "../../../web/link/monster.js";
import { parseLink } from "../../../web/link/scenario.js";
import embeds from "../../fixtures/compatibility/embeds.json";
import known from "../../fixtures/compatibility/links.json";
import { expectSound, linkFormatOf, openLink } from "../views.js";

test("every rule set has its links on record", () => {
  expect(Object.keys(known).sort()).toEqual([...ruleSetNames].sort());
});

describe.for(Object.keys(known))("%s", (name) => {
  // An entry is never edited, so longer lists of choices come in `added`.
  const { links, added = [], ...first } = known[name];
  const [keys, defaults] = ["keys", "defaults"].map((part) =>
    Object.assign({}, ...[first, ...added].map((record) => record[part])),
  );

  test("has each of today's keys and choices on record", async () => {
    const now = Object.entries((await linkFormatOf(name)).keys).filter(([key]) => !isMemberKey(key));
    const isOnRecord = ([key, kind]) =>
      keys[key] && [kind].flat().every((each) => !Array.isArray(kind) || keys[key].includes(each));
    expect(now.filter((entry) => !isOnRecord(entry))).toEqual([]);
  });

  test("keeps every key, with its kind or its choices", async () => {
    const now = (await linkFormatOf(name)).keys;
    // Choices may grow into any text, if each of them is still taken.
    const opened = Object.keys(keys).filter((key) => Array.isArray(keys[key]) && now[key] === "text");
    for (const key of opened)
      for (const choice of keys[key]) expect((await openLink(name, { [key]: choice })).rejected).toEqual([]);
    const isKept = (kind) => (Array.isArray(kind) ? expect.arrayContaining(kind) : kind);
    const wanted = Object.entries(keys).map(([key, kind]) => [key, opened.includes(key) ? "text" : isKept(kind)]);
    expect(now).toMatchObject(Object.fromEntries(wanted));
  });

  test("keeps its defaults, which links leave out", async () => {
    expect((await linkFormatOf(name)).defaults).toMatchObject(defaults);
  });

  test.for(links)("opens %s", async (link) => {
    const { scenario, rejected, views } = await openLink(name, parseLink(link));
    expect({ scenario, rejected }).toEqual({ scenario: parseLink(link), rejected: [] });
    for (const answer of Object.values(views)) expectSound(answer());
  });
});

test.for(embeds)("an embed with $attributes", async ({ attributes, look }) => {
  const { card, guideCard, theme, link } = lookOf(attributes);
  const { rules = "tuxemon", ...given } = link;
  const { scenario, rejected } = await openLink(rules, given);
  expect({ card, guideCard, theme, scenario, rejected }).toEqual({ ...look, rejected: [] });
});
