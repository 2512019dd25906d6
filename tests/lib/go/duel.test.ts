import { describe, expect, test } from "vitest";
import type { GoDuelInput, GoDuelResult } from "../../../web/lib/index.js";
import { go } from "./support.js";

const swampert = { species: "swampert", level: 17.5, moves: ["mud-shot", "hydro-cannon"], shields: 0 };
const talonflame = { species: "talonflame", level: 21, moves: ["incinerate", "fly"], shields: 1 };
const machamp = { species: "machamp", level: 17, moves: ["counter", "close-combat", "cross-chop"], shields: 0 };
const altaria = { species: "altaria", level: 22.5, moves: ["dragon-breath", "sky-attack"], shields: 0 };
const azumarill = { species: "azumarill", level: 36, moves: ["bubble", "ice-beam"], shields: 0 };
const atOnce = { a: "at-once", b: "at-once" } as const;

/** "112/45 113/40": both sides' HP and energy at the end of a turn. */
function after({ timeline }: GoDuelResult, turn: number): string {
  const last = timeline.findLast((event) => event.turn <= turn);
  return [last?.a, last?.b].map((side) => `${side?.hp}/${side?.energy}`).join(" ");
}

const codes = ({ remarks }: GoDuelResult): string[] => remarks.map(({ code }) => code);
const damages = ({ timeline }: GoDuelResult, kind: string, side = "a") =>
  timeline.filter((each) => each.event === kind && each.side === side).map(({ damage }) => damage);

describe("the worked duels", () => {
  test("timing and a shield", () => {
    const result = go.duel({ a: swampert, b: talonflame, policy: atOnce });
    expect([10, 12, 14, 20, 21].map((turn) => after(result, turn))).toEqual([
      "112/45 113/40",
      "101/5 112/60",
      "32/14 110/15",
      "21/41 104/35",
      "21/1 0/35",
    ]);
    expect(result).toMatchObject({ win: 1, rating: 578, foeRating: 421, meanTurns: 21, gap: 0, advice: [] });
    expect(result.text).toBe("Swampert beats Talonflame, with a rating of 578, in 21 turns.");
    expect(result.plan).toEqual([
      "On turn 11, throw Hydro Cannon.",
      "On turn 21, throw Hydro Cannon.",
      "At all other times, use Mud Shot.",
    ]);
    expect(codes(result)).toEqual(["shieldDamage"]);
  });

  test("charged before fast", () => {
    const policy = { a: { choices: ["Close Combat"] }, b: {} };
    const from = (hp: number, foeHp: number) =>
      go.duel({ a: { ...machamp, hp, energy: 45 }, b: { ...altaria, hp: foeHp }, policy });
    expect(from(3, 49)).toMatchObject({ win: 1, rating: 512, turns: [1] });
    expect(from(4, 50)).toMatchObject({ lose: 1, rating: 495, turns: [1] });
    expect(codes(from(3, 49))).toEqual(["chargedBeforeFast"]);
  });

  test("a priority tie", () => {
    const b = { ...machamp, hp: 60, energy: 35 };
    const result = go.duel({ a: { ...b, shadow: true }, b, policy: atOnce });
    expect(result).toMatchObject({ win: 0.5, lose: 0.5, rating: (745 + 254) / 2, lineChance: 0.5 });
    expect(damages(result, "charged")).toEqual([74]);
    expect(codes(result)).toEqual(["priorityTie"]);
  });

  test("a buff chance and a draw", () => {
    const result = go.duel({
      a: { species: "sirfetchd", level: 17, moves: ["counter", "night-slash"], hp: 18, energy: 35, shields: 0 },
      b: { ...swampert, hp: 45, shields: 1 },
      policy: { a: { choices: ["night-slash"] }, b: { shields: [true] } },
    });
    expect(result).toMatchObject({ win: 1 / 8, draw: 7 / 8, rating: (515 + 7 * 500) / 8, lineChance: 7 / 8 });
    expect([result.turns[9], result.turns[11]]).toEqual([1 / 8, 7 / 8]);
  });

  test("Aegislash", () => {
    const result = go.duel({
      a: { species: "aegislash", level: 37.5, moves: ["psycho-cut", "shadow-ball"], energy: 44, shields: 1 },
      b: { ...azumarill, hp: 100, energy: 33 },
      policy: atOnce,
      cpCap: 1500,
    });
    expect([2, 3, 7, 9].map((turn) => after(result, turn))).toEqual([
      "131/50 99/33",
      "121/0 5/44",
      "111/9 1/55",
      "110/15 0/0",
    ]);
    expect(result).toMatchObject({ win: 1, rating: 919 });
    expect(codes(result)).toContain("aegislashForms");
  });
});

describe("the other form changers", () => {
  const loaded = { ...swampert, energy: 80 };

  test("Mimikyu's disguise takes one charged move, and costs it a stage", () => {
    const b = { species: "mimikyu", level: 25, moves: ["shadow-claw", "play-rough"], shields: 0 };
    const busted = go.attack({
      attacker: { species: "swampert", level: 17.5 },
      defender: { species: "mimikyu", level: 25, stages: { defense: -1 } },
      move: { type: "water", power: 80 },
      field: { trainerBattle: true },
    });
    const result = go.duel({ a: loaded, b, policy: atOnce });
    expect(damages(result, "charged").slice(0, 2)).toEqual([1, busted.max]);
  });

  test("Morpeko's Aura Wheel is Electric, then Dark", () => {
    const a = { species: "morpeko", level: 20, moves: ["thunder-shock", "aura-wheel-electric"], energy: 100 };
    const [electric = 0, dark = 0] = damages(go.duel({ a, b: swampert, policy: atOnce }), "charged");
    // Swampert takes 0.625 of Electric, and the first throw adds a stage.
    expect(dark / electric).toBeCloseTo(1.25 / 0.625, 1);
  });

  test("Cramorant spits even as it faints", () => {
    const a = { species: "cramorant", level: 20, moves: ["peck", "surf"], hp: 20, energy: 60, shields: 0 };
    const b = { ...loaded, hp: 22, shields: 1 };
    const policy = { a: { choices: ["surf"] }, b: { choices: ["wait", "hydro-cannon"], shields: [true] } };
    const result = go.duel({ a, b, policy: { ...policy, a: { choices: ["surf", "wait"] } } });
    // 15% of 134, and 1.
    expect(damages(result, "gulp")).toEqual([21]);
    expect(result.draw).toBe(1);
    expect(result.timeline.at(-1)?.b.stages.attack).toBe(-2);
  });
});

test("saving for the strongest passes over a cheaper move, unless that knocks out", () => {
  const firstThrow = (hp: number, a: "at-once" | "strongest") =>
    go.duel({ a: { ...machamp, energy: 35 }, b: { ...altaria, hp }, policy: { a, b: "no-shields" } }).plan[0];
  expect(firstThrow(124, "at-once")).toBe("On turn 1, throw Cross Chop.");
  expect(firstThrow(124, "strongest")).toBe("On turn 5, throw Close Combat.");
  expect(firstThrow(20, "strongest")).toBe("On turn 1, throw Cross Chop.");
});

test("the table has each pair of shield counts, and a shield never hurts", () => {
  const cells = [...go.shieldTable({ a: swampert, b: talonflame })];
  const score = (a: number, b: number) => {
    const cell = cells.find(({ shields }) => shields.a === a && shields.b === b);
    return (cell?.win ?? Number.NaN) + (cell?.draw ?? 0) / 2;
  };
  expect(cells).toHaveLength(9);
  for (const other of [0, 1, 2]) {
    for (const own of [1, 2]) {
      expect(score(own, other)).toBeGreaterThanOrEqual(score(own - 1, other));
      expect(score(other, own)).toBeLessThanOrEqual(score(other, own - 1));
    }
  }
  expect([score(2, 0), score(0, 2)]).toEqual([1, 0]);
});

test("a search that is cut short says so, and its bounds hold the full answer", () => {
  const a = { ...azumarill, moves: ["bubble", "ice-beam", "play-rough"], shields: 1 };
  const input = { a, b: { species: "lapras", level: 20, moves: ["psywave", "surf", "ice-beam"], shields: 1 } };
  const [rough, full] = [go.duel({ ...input, effort: 0.0001 }), go.duel(input)];
  expect(codes(rough)).toContain("searchStopped");
  expect(rough.isFinal).toBe(false);
  expect(full.gap).toBeLessThan(0.001);
  expect(Math.abs(rough.win + rough.draw / 2 - full.win - full.draw / 2)).toBeLessThanOrEqual(rough.gap + 0.001);
});

test.for<[Partial<GoDuelInput>, string]>([
  [{ a: { ...swampert, energy: 101 } }, "a.energy"],
  [{ b: { ...swampert, shields: 3 } }, "b.shields"],
  [{ a: { ...swampert, gymDefender: true } }, "a.gymDefender"],
  [{ b: { species: { baseStats: { attack: 9, defense: 9, stamina: 9 } } } }, "b.moves"],
  [{ policy: { a: { choices: ["fast", "fly"] } } }, "policy.a.choices.1"],
])("bad input names its field: %j", ([change, field]) => {
  expect(() => go.duel({ a: swampert, b: talonflame, ...change })).toThrow(expect.objectContaining({ field }));
});
