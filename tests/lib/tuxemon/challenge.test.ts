import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { refusal } from "../support.js";

const rules = await load("tuxemon");
const effort = 0.002;
const ask = (input) => rules.challenge({ effort, ...input });
const codes = (remarks) => remarks.map(({ code }) => code);

/** Ram never misses, so with one blow enough on both sides the faster wins. */
const rammer = (species, speed, more = {}) => ({
  species,
  level: 10,
  moves: ["ram"],
  hp: 1,
  stats: { speed },
  ...more,
});
const [quick, slow, wild] = [rammer("rockitten", 999), rammer("nut", 1), rammer("aardorn", 100)];
const party = [{ species: "rockitten", level: 7 }];

describe("bad input", () => {
  test.for([
    [{ trainer: "marion" }, "party"],
    [{ party: [], trainer: "marion" }, "party"],
    [{ party: Array(7).fill(quick), wild }, "party"],
    [{ party: [{ ...quick, hp: 0 }], wild }, "party"],
    [{ party: [quick, { ...slow, level: 101 }], wild }, "party.1.level"],
    [{ party: [{ species: "nut", level: 5, hp: 999 }], wild }, "party.0.hp"],
    [{ party: [quick, { species: "nut", level: 5, hp: 999 }], wild }, "party.1.hp"],
    [{ party }, "trainer"],
    [{ party, trainer: "marion", wild }, "trainer"],
    [{ party, trainer: "marrion" }, "trainer"],
    [{ party, wild: { ...wild, hp: 999 } }, "wild.hp"],
    [{ party, wild, bag: { potoin: 1 } }, "bag.potoin"],
    [{ party, wild, bag: { potion: 100 } }, "bag.potion"],
    [{ party, wild, goal: "flee" }, "goal"],
    [{ party, trainer: "marion", goal: "catch", bag: { tuxeball: 1 } }, "goal"],
    [{ party, wild, goal: "catch", bag: { potion: 1, tuxeball: 0 } }, "bag"],
    [{ party, wild, lead: 1 }, "lead"],
    [{ party: [quick, { ...slow, hp: 0 }], wild, lead: 1 }, "lead"],
    [{ party, wild, foeIvs: 16 }, "foeIvs"],
    [{ party, wild, effort: 2 }, "effort"],
    [{ party, wild, whatIfs: "yes" }, "whatIfs"],
    [{ party, wild, policy: "best" }, "policy"],
  ])("%j names %s", ([input, field]) => {
    for (const call of ["challenge", "whatIfs"])
      expect(refusal(() => rules[call]({ effort, ...input })).field).toBe(field);
  });

  test("each double battle is refused by name", () => {
    const doubles = rules.dex.trainers.all.filter(({ format }) => format === "double");
    expect(doubles.length).toBeGreaterThan(0);
    for (const trainer of doubles) {
      expect(refusal(() => ask({ party, trainer }))).toMatchObject({
        field: "trainer",
        code: "doubleBattle",
        figures: { name: trainer.name },
      });
    }
  });
});

describe("the foe", () => {
  test("each of Billie's variants has its own lead", () => {
    const { variants } = rules.dex.trainers.find("spyder_route2_billie_dollfin");
    const foes = variants.map(({ slug }) => ask({ party, trainer: slug, effort: 0.0001 }).names.foes);
    expect(foes).toEqual(
      ["Budaye", "Dollfin", "Grintot", "Ignibus", "Memnomnom"].map((lead) => [lead, "Eyenemy", "Cardiling"]),
    );
  });

  test("a monk of the Dojo uses a fifth technique", () => {
    const fight = { party: [{ species: "nut", level: 30 }], trainer: "spyder_dojo_iroh", lead: 0 };
    const [{ position }] = rules.firstPositions(fight);
    const used = rules.outcomes({ ...fight, position, choice: "move.0" }).flatMap(({ foe }) => foe.move ?? []);
    const own = rules.profile({ species: "cardiwing", level: 25 }).moves;
    expect(own).toHaveLength(4);
    expect(new Set(used)).toEqual(new Set([...own, "Peregrine"]));
  });

  test("is said to be a typical one, unless it has its own IVs", () => {
    expect(codes(ask({ party: [quick], wild }).remarks)).toEqual(expect.arrayContaining(["typicalFoe", "noLevelling"]));
    expect(codes(ask({ party: [quick], wild: { ...wild, ivs: { hp: 3 } } }).remarks)).not.toContain("typicalFoe");
  });
});

describe("goals and the bag", () => {
  test("a slow lead that must faint wins by its replacement, but not with nobody fainting", () => {
    const fight = { party: [slow, quick], wild, lead: 0 };
    expect(ask(fight).win).toBe(1);
    expect(ask({ ...fight, goal: "nobody-faints" }).win).toBe(0);
    expect(ask({ ...fight, goal: "nobody-faints", lead: undefined })).toMatchObject({
      win: 1,
      lead: { member: 1, name: "Rockitten" },
      leads: [
        { member: 1, win: 1 },
        { member: 0, win: 0 },
      ],
    });
  });

  test("one ball, with no time for more, has the chance of one throw", () => {
    const { chance } = rules.capture({ target: { ...wild, hp: 60, ivs: {} }, ball: "tuxeball" });
    const result = ask({ party: [slow], wild: { ...wild, hp: 60, ivs: {} }, goal: "catch", bag: { tuxeball: 1 } });
    expect(result.win).toBeCloseTo(chance, 6);
    expect(codes(result.plan)).toEqual(["planOpening", "planThrow"]);
  });

  test("a fainted member fights only by a Revive", () => {
    const fight = { party: [slow, { ...quick, hp: 0 }], wild };
    expect(ask(fight).win).toBe(0);
    const revived = ask({ ...fight, bag: { revive: 1 } });
    expect(revived).toMatchObject({ win: 1, advice: [{ id: "revive.1" }, {}] });
    expect(revived.plan.map(({ text }) => text)).toContain("Use the Revive on Rockitten.");
  });

  test("an item of no use is named", () => {
    const { remarks } = ask({ party: [quick], wild, bag: { tuxeball: 1, potion: 1 } });
    expect(remarks.find(({ code }) => code === "uselessItems").figures).toEqual({ names: ["Tuxeball"] });
  });

  test("the doubt over a party of two is noted only where the play switches", () => {
    expect(codes(ask({ party: [quick, slow], wild }).remarks)).not.toContain("partyOfTwo");
    const sturdy = { ...quick, level: 50, hp: undefined };
    const switching = ask({ party: [slow, sturdy], wild, lead: 0, goal: "nobody-faints" });
    expect(codes(switching.remarks)).toContain("partyOfTwo");
    expect(switching.plan.map(({ text }) => text)).toEqual([
      "Lead with Nut, and on the first turn switch to Rockitten.",
      "Against Aardorn, switch to Rockitten and use Ram.",
    ]);
  });
});

describe("the plan", () => {
  const planOf = (input) => ask(input).plan.map(({ text }) => text);

  test("of a lone monster names no lead", () => {
    expect(planOf({ party: [quick], wild })).toEqual(["On the first turn, use Ram.", "Against Aardorn, use Ram."]);
  });

  test("of a lost fight says so, and no more", () => {
    expect(codes(ask({ party: [slow], wild }).plan)).toEqual(["planHopeless"]);
  });

  test("in mid-fight starts from now", () => {
    const position = { a: { active: 0, members: [{ hp: 0 }, { hp: 1 }] }, b: { active: 0, members: [{ hp: 1 }] } };
    expect(planOf({ party: [slow, quick], wild, position })).toEqual([
      "Now send in Rockitten.",
      "Against Aardorn, have Rockitten use Ram.",
    ]);
  });

  test("says once what serves against several foes", () => {
    const giant = { species: "rockitten", level: 100, moves: ["ram"] };
    expect(planOf({ party: [giant], trainer: "marion" }).at(-1)).toBe("Against Aardorn 1 and Aardorn 2, use Ram.");
  });

  test("keeps a potion that the play needs", () => {
    const hurt = { ...slow, stats: { speed: 1, hp: 500 } };
    expect(planOf({ party: [hurt], wild, bag: { mega_potion: 1 } })).toContain(
      "Keep the Mega Potion for when Nut is hurt.",
    );
  });
});

test("following the likeliest outcome of the advice ends the fight", () => {
  const fight = { party, trainer: "marion", lead: 0, effort: 0.0001 };
  let [{ position, ending }] = rules.firstPositions(fight);
  for (let turn = 0; turn < 40 && !ending; turn++) {
    const { advice } = rules.challenge({ ...fight, position });
    const ids = (choices) => choices.map(({ id }) => id).sort();
    expect(ids(advice)).toEqual(ids(rules.choices({ ...fight, position })));
    const ways = rules.outcomes({ ...fight, position, choice: advice[0].id });
    expect(ways.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
    [{ position, ending }] = JSON.parse(JSON.stringify(ways));
  }
  expect(ending).not.toBeNull();
});
