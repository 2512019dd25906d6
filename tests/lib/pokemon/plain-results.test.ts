import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { calls } from "../calls.js";
import { caseMaker } from "./oracle/cases.js";

const [rules, openmon] = await Promise.all([load("pokemon"), load("openmon")]);

const input = () => ({
  attacker: { species: "Garchomp", nature: "Adamant", evs: { atk: 252 }, item: "Life Orb" },
  defender: { species: "Snorlax", item: "Leftovers" },
  move: "Double-Edge",
});
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const expected = viaJson(rules.attack(input()));

/** Wraps whatever it hands out, as Vue's `ref` does. */
const reactive = (target) =>
  typeof target === "object" && target !== null
    ? new Proxy(target, { get: (own, key, receiver) => reactive(Reflect.get(own, key, receiver)) })
    : target;

function wreck(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    wreck(value[key]);
    value[key] = 0;
  }
  if (Array.isArray(value)) value.length = 0;
}

describe("an attack's result", () => {
  test.each([
    ["a Proxy", (result) => new Proxy(result, {})],
    ["a deep Proxy", reactive],
    ["a spread", (result) => ({ ...result })],
    ["structuredClone", structuredClone],
    ["Object.freeze", Object.freeze],
  ])("reads the same through %s", (_, wrap) => {
    expect(viaJson(wrap(rules.attack(input())))).toStrictEqual(expected);
  });

  test.each([rules, openmon])("equals its JSON round trip in $name", (each) => {
    const next = caseMaker(rules, 12);
    for (let made = 0; made < 150; made++) {
      const { attacker, defender, ...rest } = next();
      const sides = { attacker: { ...attacker, tera: undefined }, defender: { ...defender, tera: undefined } };
      const result = each.attack({ ...rest, ...sides });
      expect(viaJson(result)).toStrictEqual(result);
    }
  });

  test.each(Object.keys(expected))("keeps its other keys when a caller ruins %s first", (key) => {
    const result = rules.attack(input());
    wreck(result[key]);
    result[key] = "mine";
    expect(viaJson(result)).toStrictEqual({ ...expected, [key]: "mine" });
    expect(viaJson(rules.attack(input()))).toStrictEqual(expected);
  });

  test("does not follow later edits to its input, nor other calls", () => {
    const given = input();
    const result = rules.attack(given);
    wreck(given);
    rules.sweep({ attacker: { species: "Mew" }, move: "Surf" });
    expect(viaJson(result)).toStrictEqual(expected);
  });
});

test.each(Object.keys(calls.pokemon).filter((call) => !/^with|^atLevel/.test(call)))(
  "%s gives plain data that the caller owns",
  async (call) => {
    const ask = () => {
      const answer = rules[call](...structuredClone(calls.pokemon[call]));
      return call.endsWith("Steps") ? [...answer] : answer;
    };
    const result = await ask();
    const copy = viaJson(result);
    expect(copy).toStrictEqual(result);
    wreck(result);
    expect(await ask()).toStrictEqual(copy);
  },
);

test("a sweep is right whatever a caller tries on the list of species", () => {
  const sweep = () => rules.sweep({ attacker: { species: "Garchomp" }, move: "Earthquake" });
  const before = sweep();
  for (const edit of ["sort", "reverse", "pop"]) rules.dex.species.all[edit]((a, b) => b.weight - a.weight);
  expect(sweep()).toEqual(before);
  expect(before.find(({ species }) => species === "Skarmory")).toMatchObject({ min: 0, max: 0 });
});
