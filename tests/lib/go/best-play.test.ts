import { expect, test } from "vitest";
import type { GoDuelist, GoDuelResult } from "../../../web/lib/index.js";
import { plainValue, ratingWeight } from "./plain-solver.js";
import { go } from "./support.js";

const scale = Number(process.env.BEST_PLAY_SCALE ?? 1);

const worth = ({ win, draw, rating }: GoDuelResult) =>
  (1 - ratingWeight) * (win + draw / 2) + (ratingWeight * rating) / 1000;

/** Machamp has two throws left in it. Only Close Combat knocks out, and only a bait leaves the energy for it. */
const machamp = { species: "machamp", level: 17, moves: ["counter", "close-combat", "cross-chop"] };
const baiter = { ...machamp, hp: 4, energy: 80, shields: 0 };
const altaria = { species: "altaria", level: 22.5, moves: ["dragon-breath", "sky-attack"], hp: 49, shields: 1 };

test("where a bait decides the duel, both sides mix", () => {
  const result = go.duel({ a: baiter, b: altaria });
  expect(result.win).toBeCloseTo(0.5, 4);
  expect(worth(result)).toBeCloseTo(plainValue(baiter, altaria), 7);
  const shares = Object.fromEntries(result.advice.map(({ id, share, win }) => [id, [share, win]]));
  const half = expect.closeTo(0.5, 4);
  expect(shares).toMatchObject({ "close-combat": [half, half], "cross-chop": [half, half], counter: [0, 0] });
  expect(result.plan[0]).toMatch(
    /^On turn 1, (bait with Cross Chop|throw Close Combat) 50% of the time, and otherwise/,
  );
  expect(result.plan[0]).toContain("bait with Cross Chop");
  expect(result.foePlan[0]).toBe("On turn 1, shield 50% of the time.");
});

test("the solver does not peek: a side that knew the other's choice would always win", () => {
  const against = (policy: object) => go.duel({ a: baiter, b: altaria, policy }).win;
  for (const first of ["close-combat", "cross-chop"]) {
    expect(against({ a: { choices: [first, first === "cross-chop" ? "close-combat" : "cross-chop"] } })).toBe(0);
  }
  for (const shields of [[true], [false, true]]) expect(against({ b: { shields } })).toBe(1);
  expect(against({})).toBeCloseTo(0.5, 4);
});

test("nobody is told to wait for nothing", () => {
  const result = go.duel({ a: { ...machamp, energy: 100 }, b: { ...machamp, level: 5, hp: 1, shields: 0 } });
  expect(result).toMatchObject({ win: 1, rating: 1000, meanTurns: 1 });
});

test("where each wants the other to commit first, the one whom the timer would beat breaks off", () => {
  const aegislash = { species: "aegislash", level: 25, moves: ["air-slash", "shadow-ball"] };
  const result = go.duel({ a: { ...aegislash, hp: 16, energy: 65 }, b: { ...aegislash, hp: 54, energy: 29 } });
  expect(result.gap).toBe(0);
  expect(result.timeline.at(-1)?.event).toBe("faint");
  expect(result.remarks.map(({ code }) => code)).toContain("standoff");
});

test("a wait that pays is found", () => {
  const a = { species: "aegislash", level: 25, moves: ["air-slash", "shadow-ball"], hp: 9, energy: 41 };
  const b = { species: "mimikyu", level: 24, moves: ["shadow-claw", "shadow-sneak"], hp: 18, energy: 37, shields: 0 };
  expect(Math.abs(worth(go.duel({ a, b })) - plainValue(a, b))).toBeLessThan(1.5e-3 * ratingWeight);
});

/** Between them: fast moves of each length, sure and unsure changes of stage, and each form changer. */
const cast = [
  "machamp 17 counter close-combat cross-chop",
  "altaria 22.5 dragon-breath sky-attack moonblast",
  "talonflame 21 incinerate flame-charge brave-bird",
  "sirfetchd 17 counter night-slash leaf-blade",
  "azumarill 36 bubble ice-beam play-rough",
  "cresselia 20 confusion grass-knot moonblast",
  "raichu 23 volt-switch wild-charge thunder-punch",
  "aegislash 25 air-slash shadow-ball",
  "mimikyu 24 shadow-claw shadow-sneak",
  "morpeko 28 bite aura-wheel-electric psychic-fangs",
  "cramorant 25 peck surf fly",
].map((line) => line.split(" "));

test("on small positions, the chance and the rating are those of a plain solver", { timeout: 20_000 * scale }, () => {
  let seed = 16;
  const below = (count: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const side = (): GoDuelist => {
    const [species, level, ...moves] = cast[below(cast.length)];
    return { species, level: Number(level), moves, hp: 4 + below(24), energy: 20 + below(81), shields: below(3) };
  };
  for (let count = 0; count < 12 * scale; count++) {
    const [a, b] = [side(), side()];
    const result = go.duel({ a, b });
    expect(result.gap + result.unresolved).toBeLessThan(1e-9);
    // To within 1.5 points of rating, which is rounded down.
    expect(Math.abs(worth(result) - plainValue(a, b)), JSON.stringify({ a, b })).toBeLessThan(1.5e-3 * ratingWeight);
  }
});
