import { expect, test } from "vitest";
import { favouriteSentence } from "../../web/app/views/duel/favourite.js";

test.each([
  [[0, 0.5, 0.6, 1], "From level 3, your Nut is the favourite."],
  [[0.9, 1], "Your Nut is the favourite at every level."],
  [[0, 0.5], "Your Nut is not the favourite at any level."],
  [[0, 0.7, 0.4, 1], "From level 4, your Nut is the favourite, and also at level 2."],
  [[1, 1, 0, 1, 0], "Your Nut is the favourite only at levels 1–2, 4."],
])("win chances of %j read as %j", (wins, sentence) =>
  expect(
    favouriteSentence(
      "Nut",
      wins.map((win) => [win, win]),
    ),
  ).toBe(sentence),
);

test("no level is named as the first while the bounds leave an earlier one open", () => {
  expect(
    favouriteSentence("Nut", [
      [0, 0.2],
      [0.1, 0.9],
      [0.4, 0.6],
      [0.6, 1],
    ]),
  ).toBe("Your Nut is the favourite at level 4, and may be at levels 2–3.");
  expect(
    favouriteSentence("Nut", [
      [0, 1],
      [0, 1],
    ]),
  ).toBe("Whether your Nut is the favourite is not known at levels 1–2.");
});
