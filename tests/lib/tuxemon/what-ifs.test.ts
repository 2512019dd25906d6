import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { compare } from "../../../web/lib/tuxemon/game/fight/what-if-wording.js";
import { refusal } from "../support.js";

const rules = await load("tuxemon");
const effort = 0.05;
const ofKind = (input, wanted) => rules.whatIfs({ effort, ...input }).filter(({ kind }) => kind === wanted);

/** Ram never misses, so with one blow enough on both sides the faster wins. */
const rammer = (species, speed) => ({ species, level: 10, moves: ["ram"], hp: 1, stats: { speed } });
const [quick, slow, wild] = [rammer("rockitten", 999), rammer("nut", 1), rammer("aardorn", 100)];

describe("each is the challenge that a user would ask by hand", () => {
  const rockitten = { species: "rockitten", level: 8, moves: ["ram", "mudslide"], hp: 70 };
  const fight = { party: [rockitten], wild: { species: "aardorn", level: 9, moves: ["gnaw", "ram"] }, effort };
  const winOf = (changes) => expect.closeTo(rules.challenge({ ...fight, ...changes }).win, 3);
  const [potion, levels, ivs] = rules.whatIfs(fight);

  test("a potion that gives half its HP, or the best in the bag", () => {
    expect(potion).toMatchObject({ figures: { item: "Potion" }, after: { win: winOf({ bag: { potion: 1 } }) } });
    const [more] = ofKind({ party: [slow], wild, bag: { potion: 3, mega_potion: 1, cureall: 1 } }, "potion");
    expect(more.text).toMatch(/^One more Mega Potion/);
    expect(ofKind({ party: [slow], wild, goal: "catch", bag: { tuxeball: 1 } }, "potion")[0].figures.item).toBe(
      "Tuxeball",
    );
  });

  test("two levels keep the HP that it lacks", () => {
    const fullHp = (level) => rules.stats({ species: "rockitten", level }).hp;
    const grown = { ...rockitten, level: 10, hp: fullHp(10) - (fullHp(8) - 70) };
    expect(levels).toMatchObject({ before: { win: winOf({}) }, after: { win: winOf({ party: [grown] }) } });
    expect(levels.after.win).not.toBeCloseTo(levels.before.win, 2);
  });

  test("the foe's IVs", () => {
    expect(ivs).toMatchObject({ before: { win: winOf({ foeIvs: 0 }) }, after: { win: winOf({ foeIvs: 15 }) } });
  });

  test("challenge includes them when asked, and the steps end with them", () => {
    const result = rules.challenge({ ...fight, whatIfs: true });
    expect(result.whatIfs).toEqual([...rules.whatIfSteps(fight, result)].at(-1));
    expect(result.whatIfs.map(({ kind }) => kind)).toEqual(["potion", "levels", "ivs"]);
    expect([...rules.challengeSteps({ ...fight, whatIfs: true })].at(-1).whatIfs).toHaveLength(3);
    expect(rules.challenge(fight)).not.toHaveProperty("whatIfs");
    expect(refusal(() => rules.whatIfSteps(fight, { win: 2 })).field).toBe("result.win");
  });
});

describe("dead weight", () => {
  test("is the member that the win does not need, whoever was to lead", () => {
    expect(ofKind({ party: [slow, quick], wild, lead: 1 }, "without")).toMatchObject([
      { member: 0, effect: "same", code: "deadWeight" },
      { member: 1, effect: "worse", text: "Leaving Rockitten at home would lower the chance from 100% to 0%." },
    ]);
  });

  test("is said once of a fight that is very easy or very hard", () => {
    expect(ofKind({ party: [quick, quick], wild }, "without")).toMatchObject([{ code: "anyOneSpare" }]);
    expect(ofKind({ party: [slow, slow], wild }, "without")).toMatchObject([{ code: "tooHardToWeigh" }]);
  });
});

test("what cannot change is left out", () => {
  const party = [
    { ...quick, level: 100 },
    { ...slow, level: 100, hp: 0 },
  ];
  expect(rules.whatIfs({ party, wild: { ...wild, ivs: {} }, bag: { potion: 99 }, effort })).toEqual([]);
  const lineup = { active: 0, members: [{ hp: 1 }] };
  expect(rules.whatIfs({ party: [quick], wild, position: { a: lineup, b: lineup } })).toEqual([]);
});

const between = (least, most) => ({ win: least, unresolved: most - least, draw: 0, gap: 0 });

test.for([
  [[0.5, 0.5], [0.6, 0.6], "either", "better"],
  [[0.5, 0.6], [0.59, 0.9], "either", "unclear"],
  [[0.5, 0.6], [0.3, 0.49], "either", "worse"],
  [[0.5, 0.503], [0.5, 0.508], "either", "same"],
  [[0.5, 0.52], [0.5, 0.52], "either", "unclear"],
  [[0.5, 0.5], [0.3, 0.3], "help", "unclear"],
  [[0.995, 1], [0.9, 1], "help", "same"],
  [[0.5, 0.5], [0.495, 0.9], "hurt", "same"],
  [[0.5, 0.5], [0.48, 0.9], "hurt", "unclear"],
])("from %j to %j, by a change that can %s, is %s", ([before, after, can, effect]) => {
  expect(compare(between(...before), between(...after), can).effect).toBe(effect);
});
