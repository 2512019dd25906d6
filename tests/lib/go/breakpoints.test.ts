import { expect, test } from "vitest";
import { go, triple } from "./support.js";

const trainers = { trainerBattle: true };
const machamp = { species: "machamp", level: 17, moves: ["counter", "cross-chop"] };

test("a fast move's next point, with its level, its Attack and its price", () => {
  // Mud Shot is 0.65 × 3 × 124.619 / 104.067 × 1.2 × 0.625 = 1.75, so it deals 2.
  const swampert = { species: "swampert", level: 17.5, moves: ["mud-shot", "hydro-cannon"] };
  const talonflame = { species: "talonflame", level: 21, moves: ["incinerate", "fly"] };
  const [{ dealt, taken }] = go.breakpoints({ monster: swampert, foes: [talonflame], field: trainers }).foes;
  expect([dealt.damage, taken.damage]).toEqual([2, 11]);
  // It reaches 2 at 142.31 Attack: 223 × 0.6336 at level 22.5 falls short, and 223 × 0.6407 at 23 does not.
  expect(dealt.steps[0].stat).toBeCloseTo(142.31, 1);
  // 2,200 three times, 2,500 and 3,000 four times each; 2 candy seven times, and 3 four times.
  expect(dealt.steps[0]).toMatchObject({ damage: 3, level: 23, cost: { stardust: 28_600, candy: 26, xlCandy: 0 } });
  // Incinerate's 10.74 falls under 10 past 114.0 Defense: 190 × 0.6048 at level 20.5.
  expect(taken.steps[0]).toMatchObject({ damage: 10, level: 20.5 });
});

test("priority goes by Attack alone, whatever shadow and stages do", () => {
  const priority = (foe, more) =>
    go.breakpoints({ monster: machamp, foes: [foe], field: trainers, ...more }).foes[0].priority;
  expect(priority({ ...machamp, shadow: true, stages: { attack: 2 } })).toMatchObject({
    now: "tie",
    level: 17.5,
    cost: { stardust: 2200, candy: 2 },
  });
  expect(priority({ ...machamp, ivs: { attack: 14 } }).now).toBe("win");
  const strongest = { ...machamp, level: 19, ivs: triple("15/0/0") };
  const capped = priority(strongest, { league: "great" });
  const { best } = go.rank({ species: "machamp", top: 4096 });
  const passing = best.filter(({ attack }) => attack > capped.stat);
  expect(capped).toMatchObject({
    now: "lose",
    level: null,
    cost: null,
    spreads: passing.length,
    best: passing[0] ?? null,
  });
});

test("whoever is over the cap is taken at the level that fits, and a result says so", () => {
  const monster = { species: "azumarill", level: 50, ivs: triple("0/15/15") };
  const {
    monster: own,
    setting,
    notes,
  } = go.breakpoints({ monster, foes: [machamp], field: trainers, league: "great" });
  expect([own.level, setting]).toEqual([45.5, "in the Great League"]);
  expect(notes).toEqual(["Azumarill is over 1500 CP, so it is taken at level 45.5."]);
});

test("a raid boss has its tier's stats, and friendship helps only the trainer", () => {
  // The raid's check value: Counter deals 19 to a three-star Snorlax, of 134.32 Defense.
  const raid = { monster: { ...machamp, level: 40 }, foes: [{ species: "snorlax" }], tier: "three-star" };
  const [alone] = go.breakpoints(raid).foes;
  const [helped] = go.breakpoints({ ...raid, field: { friendship: "best" } }).foes;
  expect(alone).toMatchObject({ level: null, dealt: { damage: 19 }, priority: null });
  expect(alone.defense).toBeCloseTo(134.32, 2);
  expect([helped.dealt.damage, helped.taken.damage]).toEqual([21, alone.taken.damage]);
  expect(() => go.breakpoints({ ...raid, field: trainers })).toThrow("tier is for raids");
});
