import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { refusal } from "../support.js";

const rules = await load("tuxemon");
const dragon = (hp, species = {}, more = {}) => ({ species: { shape: "dragon", ...species }, level: 13, hp, ...more });
const usual = { catchResistance: [0.95, 1.25] };
const rockitten = { species: "rockitten", level: 13 };
const factor = (ball, more = {}) => rules.capture({ target: rockitten, ball, ...more }).factors.ball;

test("example 26: capture with a plain ball", () => {
  expect(rules.capture({ target: dragon(120) }).chance).toBeCloseTo(0.333431, 6);
  expect(rules.capture({ target: dragon(120, usual) }).chance).toBeCloseTo(0.506347, 6);
  expect(rules.capture({ target: dragon(1, usual) }).chance).toBeCloseTo(0.983334, 6);
});

test("example 27: capture with a bad status and a better ball", () => {
  const target = dragon(30, { catchRate: 35, catchResistance: [0.85, 1.1] }, { status: "poison" });
  const result = rules.capture({ target, ball: "Lavish Tuxeball" });
  expect(result.factors).toMatchObject({ status: 1.2, ball: 1.5, shakeLimit: expect.closeTo(55789.2348, 4) });
  expect(result.chance).toBeCloseTo(0.490184, 6);
  expect(result.expectedThrows).toBeCloseTo(2.04005, 4);
});

test("only a bad status helps", () => {
  expect(rules.capture({ target: { ...rockitten, status: "enraged" } }).factors.status).toBe(1);
});

test("balls look at types, gender, time and the thrower", () => {
  expect([factor("tuxeball_earth"), factor("tuxeball_fire")]).toEqual([1.5, 0.2]);
  expect(factor("tuxeball_fire", { target: { ...rockitten, currentTypes: ["fire"] } })).toBe(1.5);
  expect([factor("tuxeball_nocturnal"), factor("tuxeball_nocturnal", { daytime: "night" })]).toEqual([0.2, 1.5]);
  expect(factor("tuxeball_male", { target: { ...rockitten, gender: "male" } })).toBe(0.2);
  expect(factor("tuxeball_male")).toBeCloseTo(0.04, 12);
  expect(factor("tuxeball_xero", { thrower: { species: "rockat", level: 30 } })).toBe(0.3);
  expect(factor("tuxeball_omni", { thrower: { species: "spighter", level: 30 } })).toBe(0.3);
});

test("what is uncertain, assumed or not modelled is said", () => {
  const notes = (ball) => rules.capture({ target: rockitten, ball }).notes.join();
  expect(notes("tuxeball")).toBe("");
  expect(notes("tuxeball_earth")).toBe("");
  expect(notes("tuxeball_male")).toContain("no gender");
  expect(notes("tuxeball_crusher")).toContain("×0.01");
  expect(notes("tuxeball_omni")).toContain("No thrower");
  expect(notes("tuxeball_park")).toContain("not modelled");
  expect(rules.capture({ target: dragon(1, { catchRate: 0 }) })).toMatchObject({ chance: 0, expectedThrows: null });
});

test("the odds by HP and by ball", () => {
  const byHp = rules.captureByHp({ target: dragon(60, usual) });
  expect(byHp).toHaveLength(120);
  expect([byHp[0].chance, byHp[119].chance]).toEqual([expect.closeTo(0.983334, 6), expect.closeTo(0.506347, 6)]);
  const byBall = rules.captureByBall({ target: rockitten });
  expect(byBall).toHaveLength(rules.dex.balls.all.length);
  expect(byBall[0]).toMatchObject({ ball: "Ancient Tuxeball", chance: 1, expectedThrows: 1 });
  expect(byBall.at(-1)).toMatchObject({ ball: "Park Tuxeball", chance: null });
});

test("bad input names its field", () => {
  expect(refusal(() => rules.capture({ target: dragon(121) })).field).toBe("target.hp");
  expect(refusal(() => rules.capture({ target: rockitten, ball: "net" })).field).toBe("ball");
  expect(refusal(() => rules.captureByBall({ target: rockitten, daytime: "noon" })).field).toBe("daytime");
});
