import { describe, expect, test } from "vitest";
import { ruleSetNames } from "../../web/lib/index.js";
import { admit } from "../../web/link/admit.js";
import { essentials, withDefaults } from "../../web/link/format.js";
import { edited } from "../../web/link/mend.js";
import { choosingSpecies, ownerOf, swapping } from "../../web/link/monster.js";
import { formatLink, parseLink, withChanges } from "../../web/link/scenario.js";
import { readShare, readTyped } from "../../web/link/typed-number.js";
import { conditionsOf, conditionText, labelOf } from "../../web/link/words.js";
import known from "../fixtures/compatibility/links.json";
import { linkFormatOf } from "./views.js";

describe.for(ruleSetNames)("%s", (name) => {
  test("has words for every key, and a view that reads it", async () => {
    const link = await linkFormatOf(name);
    const read = new Set(Object.values(link.views).flatMap((keys) => [...keys]));
    for (const key of Object.keys(link.keys)) {
      expect(labelOf(link, key), key).toMatch(/^\p{Lu}[^.]*$/u);
      expect(labelOf(link, key), key).not.toMatch(/\b\p{Ll}+\p{Lu}/u);
      // A monster keeps these for when the two trade places.
      const isKept = ownerOf(link, key) === "b" || read.has(key.replace(/^a\./, "b."));
      // Dungeon takes a wiki page's title only to be like the others.
      if (!isKept && `${name} ${key}` !== "dungeon a") expect(read, key).toContain(key);
    }
  });

  if (name === "dungeon") return;

  test("counts every key of a side as its monster's", async () => {
    const link = await linkFormatOf(name);
    for (const key of Object.keys(link.keys).filter((each) => /^[ab]\./.test(each)))
      expect(ownerOf(link, key), key).toBe(key[0]);
  });

  test.for(known[name].links)("leaves only the level of a replaced monster, and swaps back, in %s", async (text) => {
    const link = await linkFormatOf(name, parseLink(text));
    const scenario = essentials(link, admit(link, parseLink(text)).scenario);
    const picked = withChanges(scenario, choosingSpecies(link, scenario, "b", "other"));
    expect(Object.keys(picked).filter((key) => /^b\.(?!level)/.test(key))).toEqual([]);
    const isPlayers = scenario["policy.b"] === "random" || Array.isArray(link.keys["policy.b"]);
    expect(picked["policy.b"]).toBe(isPlayers ? scenario["policy.b"] : undefined);
    expect(picked["b.level"]).toBe(scenario["b.level"]);

    const swap = (from) => withChanges(from, swapping(link, from));
    const monsters = (from) => ["a", "b"].map((side) => link.monster(withDefaults(link, from), side));
    expect(monsters(swap(scenario))).toEqual(monsters(scenario).reverse());
    expect(monsters(swap(swap(scenario)))).toEqual(monsters(scenario));
  });
});

test.for([
  ["tuxemon", "b.hp=150&b.status=burn", { "b.level": "5" }, "b.level=5&b.status=burn"],
  ["tuxemon", "a.stats.hp=200&a.ivs.hp=3", { "a.level": "21" }, "a.level=21&a.ivs.hp=3"],
  [
    "tuxemon",
    "a.moves=ram,slice,feint&policy.a=slice,ram,feint",
    { "a.moves": "slice,feint" },
    "a.moves=slice,feint&policy.a=slice,feint",
  ],
  ["pokemon", "a.hp=350", { "a.level": "50" }, "a.level=50"],
])("%s: %s, after %o, is mended to %s", async ([name, before, changes, after]) => {
  const { scenario, mends } = edited(await linkFormatOf(name), parseLink(before), changes);
  expect(formatLink(scenario)).toBe(`#${after}`);
  expect(mends).toHaveLength(1);
});

test("conditions are in a player's words", async () => {
  const link = await linkFormatOf("pokemon");
  const scenario = parseLink(
    "field.weather=sun&field.defenderSide.reflect=true&b.status=brn&a.stages.atk=2&a.level=50",
  );
  expect(conditionsOf(link, scenario).map(conditionText).sort()).toEqual([
    "Foe: Burn",
    "Foe: Reflect",
    "Sun",
    "You: +2 Atk",
  ]);
});

test.for([
  ["5,000", "whole", "5000"],
  ["1 499", "whole", "1499"],
  ["10.000", "whole", "10000"],
  ["12,5", "decimal", "12.5"],
  ["1,5", "decimals", "1.5"],
  ["1,5; 2", "decimals", "1.5,2"],
  ["1.2, 0.5", "decimals", "1.2,0.5"],
  ["1,5", "whole", expect.objectContaining({ code: "ambiguous" })],
  ["1,500", "decimal", expect.objectContaining({ code: "ambiguous" })],
])("%s typed as %s", ([typed, style, read]) => {
  expect(readTyped(typed, style)).toEqual(read);
});

test("a share of HP is never none of it", () => {
  expect(["33%", "0.1 %", "40"].map((text) => readShare(text, 108))).toEqual(["36", "1", "40"]);
});
