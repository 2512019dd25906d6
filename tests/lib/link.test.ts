import { expect, test } from "vitest";
import { load } from "../../web/lib/index.js";
import { admit } from "../../web/link/admit.js";
import { exchangeOf } from "../../web/link/exchange.js";
import { essentials, firstProblem, withDefaults } from "../../web/link/format.js";
import { swapping } from "../../web/link/monster.js";
import { formatLink, parseLink, withChanges } from "../../web/link/scenario.js";
import { designLink } from "../../web/link/tuxemon/design.js";
import { fc } from "./support.js";

const link = designLink(await load("tuxemon-design"));
const open = (hash) => admit(link, parseLink(hash));

test("a link is plain words, and holds only what differs from the defaults", () => {
  const scenario = { "a.moves": "slice,ram", a: "rockitten", "a.level": "20", view: "battle" };
  expect(formatLink(essentials(link, scenario))).toBe("#a=rockitten&a.moves=slice,ram");
});

test("any value survives a link", () => {
  const value = fc.string({ unit: "grapheme" }).map((text) => text.trim());
  fc.assert(fc.property(value, (search) => parseLink(formatLink({ search })).search === search));
});

test("a hand-written link may use any case, a plus sign, a decimal comma and escaped ampersands", () => {
  const { scenario, rejected } = open("#View=Stats&amp;A.Stages.Armor=+2&damagedivisor=12,5");
  expect(rejected).toEqual([]);
  expect(link.monster(withDefaults(link, scenario), "a").stages).toEqual({ armour: 2 });
  expect(link.rules(scenario).options.damageDivisor).toBe(12.5);
  expect(scenario.view).toBe("stats");
});

test("a bad link keeps what is valid, and names the rest", () => {
  const { scenario, rejected } = open("#a=nobody&a.level=30&b.level=0&b=rockitten&colour=red&a.stars.hp=5&view=x");
  expect(scenario).toEqual({ "a.level": "30", b: "rockitten" });
  expect(rejected.map(({ field, figures }) => field || figures.written).sort()).toEqual([
    "a",
    "a.stars.hp",
    "b.level",
    "colour",
    "view",
  ]);
});

test("a link past the length limit is refused whole", () => {
  expect(open(`#search=${"x".repeat(9000)}`)).toEqual({
    scenario: {},
    rejected: [expect.objectContaining({ code: "longLink", figures: { most: 8000 } })],
  });
});

test("whatever a link holds, what is admitted is valid", () => {
  const value = fc.oneof(
    fc.string(),
    fc.integer({ min: -9, max: 120 }).map(String),
    fc.constantFrom("custom", "ram", "b"),
  );
  const links = fc.dictionary(fc.constantFrom(...Object.keys(link.keys)), value);
  fc.assert(fc.property(links, (given) => !firstProblem(link, admit(link, given).scenario)));
});

test("a custom move's power is a percentage", () => {
  const { scenario } = open("#a=custom&a.level=50&b=custom&b.level=50&move=custom&move.power=25%25");
  expect(exchangeOf(link, withDefaults(link, scenario)).chosen.result).toMatchObject({ min: 1594, max: 2156 });
});

test("swapping carries defaults across", () => {
  const scenario = { "a.level": "30" };
  const swapped = essentials(link, withChanges(scenario, swapping(link, scenario)));
  expect(swapped).toEqual({ a: "spighter", b: "memnomnom", "b.level": "30" });
});
