import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { abilityMatchups } from "../../../web/lib/pokemon/matchups.js";

const editions = await Promise.all([load("pokemon"), load("pokemon", { generation: 7 }), load("openmon")]);

test.each([
  ["Rotom-Wash", ["Levitate: ground 0"]],
  ["Snorlax", ["Thick Fat: fire 0.5, ice 0.5"]],
  ["Bronzong", ["Levitate: ground 0", "Heatproof: fire 1"]],
  ["Toxicroak", ["Dry Skin: fire 1.25, water 0"]],
  ["Aggron-Mega", ["Filter: fire 1.5, fighting 1.5, ground 1.5"]],
  ["Groudon-Primal", ["Desolate Land: water 0"]],
  ["Rayquaza-Mega", ["Delta Stream: electric 0.5, ice 2, rock 1"]],
  ["Furfrou", []],
  ["Dragonite", []],
  ["Mew", []],
])("the abilities of %s change %j", (species, expected) => {
  for (const rules of editions) {
    const found = abilityMatchups(rules, species).map(
      ({ ability, changes }) => `${ability}: ${changes.map(({ type, factor }) => `${type} ${factor}`).join(", ")}`,
    );
    expect(found).toEqual(expected);
  }
});

test("Wonder Guard leaves only weaknesses", () => {
  const [{ changes }] = abilityMatchups(editions[0], "Shedinja");
  // Of 18 types, five are strong against it and two miss it anyway.
  expect(changes.map(({ factor }) => factor)).toEqual(Array(11).fill(0));
});
