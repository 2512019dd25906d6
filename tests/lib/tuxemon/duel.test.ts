import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { refusal } from "../support.js";
import { seededDice } from "./simulated/dice.js";

const game = await load("tuxemon");
const design = (await load("tuxemon-design")).withOptions({ damageDivisor: 20 });

/** The solver may prune a little. */
function expectChances(actual, expected, digits = 4) {
  for (const [name, value] of Object.entries(expected)) {
    expect(actual[name], name).toBeCloseTo(value, name === "meanTurns" ? digits - 2 : digits);
  }
}

describe("closed forms in tuxemon", () => {
  /** At level 13 a reliable move deals 20 × power. */
  const blow = (damage, more = {}) => ({ range: "reliable", power: damage / 20, ...more });
  const fighter = (hp, speed, ...moves) => ({ species: { shape: "dragon" }, level: 13, stats: { hp, speed }, moves });
  const idle = blow(0);

  test("a race to the first hit is geometric", () => {
    const a = fighter(20, 200, blow(20, { accuracy: 0.6 }));
    const b = fighter(20, 100, blow(20, { accuracy: 0.75 }));
    const result = game.duel({ a, b });
    // A round decides nothing with chance 0.4 × 0.25.
    expectChances(result, { win: 0.6 / 0.9, lose: 0.3 / 0.9, draw: 0, meanTurns: 1 / 0.9 });
    expectChances(result.turns, [0.9, 0.09, 0.009], 9);
  });

  test("a speed tie is a coin toss in each round", () => {
    const a = fighter(20, 100, blow(20, { accuracy: 0.6 }));
    const b = fighter(20, 100, blow(20, { accuracy: 0.75 }));
    expectChances(game.duel({ a, b }), { win: (0.6 + 0.25 * 0.6) / 2 / 0.9 });
  });

  test("Struggle fills the rounds in which a move recharges", () => {
    // Struggle deals 120 × 20 × 0.5 / 100 = 12, so the totals run 40, 52, 64, 104, 116, 128, 168.
    const turns = (hp) => game.duel({ a: fighter(9, 200, blow(40, { recharge: 3 })), b: fighter(hp, 100, idle) }).turns;
    expect([40, 64, 65, 104, 105, 129].map((hp) => turns(hp).indexOf(1) + 1)).toEqual([1, 3, 4, 4, 5, 7]);
  });

  test("a sacrifice draws if it is enough, and loses if not", () => {
    const against = (hp) =>
      game.duel({ a: fighter(50, 100, "Undertaker"), b: fighter(hp, 100, idle), policy: { a: ["Undertaker"] } });
    expectChances(against(50), { draw: 1, meanTurns: 1 }, 9);
    expectChances(against(51), { lose: 1, meanTurns: 1 }, 9);
  });

  test("poison fells two alike in the same round", () => {
    const poisoned = { ...fighter(80, 100, idle), status: "poison" };
    expectChances(game.duel({ a: poisoned, b: poisoned }), { draw: 1, meanTurns: 8 }, 9);
  });

  test("sleep lasts one to five turns", () => {
    const sleeper = { ...fighter(20, 100, blow(20)), status: "noddingoff" };
    const { turns } = game.duel({ a: sleeper, b: fighter(20, 100, idle) });
    expectChances(turns, [0, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 16], 9);
  });

  test("sleep given to a sleeper starts again, with a turn in which it cannot wake", () => {
    // It wakes in round 1 or not, and is then put to sleep: afresh for 1 to 5 rounds, or again for 2 to 6.
    const lull = blow(0, { recharge: 5, effects: [["give", "noddingoff", "enemy_monster"]], name: "Lull" });
    const sleeper = { ...fighter(2000, 100, blow(20)), status: "noddingoff" };
    const { turns } = game.duel({
      a: sleeper,
      b: fighter(20, 50, lull, { ...idle, name: "Idle" }),
      policy: { b: ["Lull", ...Array(11).fill("Idle")] },
    });
    expectChances(turns, [0, 0, 1 / 4, 1 / 8 + 1 / 4, 1 / 16 + 1 / 8], 9);
  });

  test("against a foe that has vanished, even a technique's healing is skipped", () => {
    const a = { species: "rockitten", level: 13, hp: 10, status: "poison", moves: ["Blossom"] };
    expectChances(game.duel({ a, b: fighter(500, 900, "Altitude") }), { lose: 1, meanTurns: 1 }, 9);
  });

  test.each([{ status: "hardshell" }, { status: "charging" }, { item: "horseshoe" }])(
    "Suck Poison overwrites %j",
    (guard) => {
      // The blow deals 1 × 20 × 2 / 140 = 0, so only the poison's 10 can end it.
      const a = { ...fighter(80, 200, "Suck Poison"), stats: { hp: 80, speed: 200, melee: 1 }, status: "poison" };
      expectChances(game.duel({ a, b: { ...fighter(80, 100, idle), hp: 10, ...guard } }), { win: 1, meanTurns: 1 }, 9);
    },
  );

  test("a recharge counter is raised to at most 10", () => {
    // The blow leaves its counter at 5 and the jam makes it 10, so the second blow comes in round 11.
    const jam = blow(0, { effects: [["cooldown_modifier", "enemy_monster", "5", "sort", "meta"]] });
    const a = { ...fighter(20, 200, blow(20, { recharge: 5 })), stats: { hp: 2000, speed: 200, melee: 1, ranged: 1 } };
    const b = fighter(40, 100, { ...jam, name: "Jam" }, { ...idle, name: "Idle" });
    const policy = { b: ["Jam", ...Array(11).fill("Idle")] };
    expectChances(game.duel({ a, b, policy }), { win: 1, meanTurns: 11 }, 9);
  });

  test("Dreamwalk needs a sleeping foe", () => {
    // It deals 56 and Struggle 12.
    const a = fighter(20, 200, "Dreamwalk");
    const b = fighter(36, 100, idle);
    expectChances(game.duel({ a, b: { ...b, status: "noddingoff" } }), { win: 1, meanTurns: 1 }, 9);
    expectChances(game.duel({ a, b }), { win: 1, meanTurns: 3 }, 9);
  });

  test("a technique that gives its user a charge does not spend it", () => {
    // The blow deals 120 × 20 / 140 = 17, or 34 when charged up.
    const a = fighter(20, 200, "Life Surge", { name: "Blow", range: "melee", power: 1 });
    const result = game.duel({ a, b: fighter(34, 100, idle), policy: { a: ["Life Surge", "Blow"] } });
    expectChances(result, { win: 1, meanTurns: 2 }, 9);
  });

  test("a stalemate is unresolved", () => {
    const result = game.duel({ a: fighter(20, 100, idle), b: fighter(20, 100, idle) });
    expect(result).toMatchObject({ win: 0, lose: 0, draw: 0, unresolved: 1, meanTurns: 0 });
    expect(result.text).toMatch(/^No fight between .* was followed to its end/);
  });
});

describe("closed forms in tuxemon-design", () => {
  const stars = { hp: 3, melee: 3, armour: 3, ranged: 3, dodge: 3, speed: 3 };
  const E = { species: { stars }, level: 50, moves: [{ range: "melee", power: 0.25 }] };
  const faster = { ...E, stages: { speed: 1 } };
  /** E needs two hits with this chance, and otherwise three. */
  const two = 0.165773919753;

  test("the faster E loses only if it needs three hits and its foe two", () => {
    const expected = { lose: (1 - two) * two, draw: 0, meanTurns: 2 + (1 - two) ** 2 };
    expectChances(design.duel({ a: faster, b: E }), expected, 8);
  });

  test("as printed, whoever moves first wins", () => {
    const printed = design.withOptions({ damageDivisor: 1 });
    expectChances(printed.duel({ a: faster, b: E }), { win: 1, meanTurns: 1 }, 9);
    expectChances(printed.duel({ a: E, b: E }), { win: 0.5, meanTurns: 1 }, 9);
  });
});

describe.each([
  ["tuxemon", game],
  ["tuxemon-design", design],
])("duels in %s", (_, rules) => {
  function pairs(seed, count, level) {
    const dice = seededDice(seed);
    const monster = () => ({ species: dice.pick(rules.dex.species.all).slug, level: level ?? dice.between(20, 24) });
    return Array.from({ length: count }, () => ({ a: monster(), b: monster() }));
  }
  const a = { species: "Rockitten", level: 20 };
  const b = { species: "Memnomnom", level: 20 };

  test("a mirror match is even", () => {
    for (const pair of [10, 30, 60].flatMap((level) => pairs(level, 15, level))) {
      // Pruning need not treat the two sides alike.
      const { win, lose, unresolved } = rules.duel({ a: pair.a, b: pair.a });
      expect(Math.abs(win - lose), JSON.stringify(pair.a)).toBeLessThanOrEqual(unresolved + 1e-9);
    }
  });

  test("changing sides mirrors the result", () => {
    for (const pair of pairs(1, 40)) {
      const [one, other] = [rules.duel(pair), rules.duel({ a: pair.b, b: pair.a })];
      const gaps = [one.win - other.lose, one.lose - other.win, one.draw - other.draw].map(Math.abs);
      expect(Math.max(...gaps)).toBeLessThanOrEqual(Math.max(one.unresolved, other.unresolved) + 1e-9);
      expect(one.meanTurns).toBeCloseTo(other.meanTurns, 1);
    }
  });

  test.each([10, 30, 60])("99 real pairs in 100 leave under 0.001 unresolved at level %i", (level) => {
    const open = pairs(level, 400, level).filter((pair) => rules.duel(pair).unresolved >= 0.001);
    expect(open.length, JSON.stringify(open)).toBeLessThanOrEqual(4);
  });

  test("openings rank every move, and one of them is the plain duel", () => {
    const openings = rules.openings({ a, b });
    expect(openings.map(({ move }) => move).sort()).toEqual(rules.profile(a).moves.sort());
    const wins = openings.map(({ win }) => win);
    expect(wins).toEqual(wins.toSorted((one, other) => other - one));
    const { win, turns } = rules.duel({ a, b });
    expect(openings).toContainEqual(expect.objectContaining({ win, turns }));
  });

  test("an opening is played once, and the policy after it", () => {
    // Two hits are needed: of 27 in the game, and of 10 to 14 in the design.
    const [figures, hp] = rules === game ? [{ power: 1 }, 54] : [{ power: 0.1, criticalChance: 0 }, 20];
    const moves = [
      { name: "Wait", range: "reliable", power: 0 },
      { name: "Hit", range: "reliable", ...figures },
    ];
    const [hit, wait] = rules.openings({ a: { ...a, moves }, b: { ...b, hp, moves: [moves[0]] } });
    expect([hit.move, wait.move]).toEqual(["Hit", "Wait"]);
    expectChances(hit, { win: 1, meanTurns: 2 }, 9);
    expectChances(wait, { win: 1, meanTurns: 3 }, 9);
  });

  test("a sweep equals single duels", () => {
    const species = pairs(2, 8).map((pair) => rules.dex.species.find(pair.b.species).name);
    const single = (name) => {
      const {
        notes: _notes,
        remarks: _remarks,
        text: _text,
        advice: _advice,
        foeAdvice: _foeAdvice,
        isFinal: _isFinal,
        ...chances
      } = rules.duel({ a, b: { ...b, species: name, warm: "peppy" } });
      return { species: name, ...chances };
    };
    expect(rules.duelSweep({ a, b: { warm: "peppy" }, species })).toEqual(species.map(single));
  });

  test("atLevel keeps the individual, heals it and unpins its stats", () => {
    const moved = rules.atLevel({ ...a, warm: "salty", hp: 3, stats: { melee: 1 } }, 40);
    expect(rules.profile(moved)).toEqual(rules.profile({ ...a, warm: "salty", level: 40 }));
  });

  test.each([
    [{ a: "cleverest" }, "policy.a"],
    [{ b: [] }, "policy.b"],
    [{ b: ["No Such Move"] }, "policy.b.0"],
    [{ c: "random" }, "policy.c"],
  ])("the policy %j is refused", (policy, field) => {
    expect(refusal(() => rules.duel({ a, b, policy })).field).toBe(field);
  });
});
