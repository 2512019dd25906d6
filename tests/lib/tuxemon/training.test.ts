import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { fc, refusal } from "../support.js";

const rules = await load("tuxemon");
const inGameOrder = (armour, dodge, hp, melee, ranged, speed) => ({ armour, dodge, hp, melee, ranged, speed });
const dragon = (level, more = {}) => ({ species: { shape: "dragon" }, level, ...more });
const earned = (reward, more) =>
  rules.afterBattle({ monster: dragon(20, more), opponents: [dragon(13)], reward }).experienceGained;

describe("the worked examples", () => {
  test("example 10: loading a save cuts training points", () => {
    expect(rules.trainingOnLoad(inGameOrder(200, 200, 200, 200, 200, 200))).toEqual(
      inGameOrder(50, 50, 50, 50, 50, 50),
    );
    expect(rules.trainingOnLoad(inGameOrder(170, 160, 50, 50, 50, 50))).toEqual(inGameOrder(90, 90, 30, 30, 30, 30));
    expect(rules.trainingOnLoad({ hp: 1e30 })).toEqual(inGameOrder(0, 0, 150, 0, 0, 0));
  });

  test("example 11: the earlier stats take the last points", () => {
    const monster = dragon(5, { training: inGameOrder(150, 0, 0, 100, 48, 0) });
    const gain = rules.afterBattle({ monster, opponents: [dragon(50, { stats: { dodge: 1 } })] });
    expect(gain.training).toEqual(inGameOrder(150, 0, 1, 101, 48, 0));
    expect(gain.lostToCaps).toEqual(inGameOrder(1, 0, 0, 0, 1, 1));
    expect(rules.caps(monster)).toEqual({ total: 300, perStat: inGameOrder(150, 150, 150, 150, 150, 150) });
  });

  test("example 12: the level curves", () => {
    const totals = [undefined, "fast", "slow"].flatMap((group) =>
      [13, 14].map((level) => rules.experienceForLevel(level, group)),
    );
    expect(totals).toEqual([2197, 2744, 1757, 2195, 2746, 3430]);
  });

  test("example 13: the reward for a new level-13 foe", () => {
    const traded = { acquisition: "traded" };
    expect([earned(), earned({}, traded), earned({ participants: 2 }, traded)]).toEqual([507, 760, 380]);
  });
});

// 507 is to be shared.
test.each([
  [{ method: "transmitter", participants: 2 }, 126],
  [{ method: "transmitter", tookPart: false, benched: 3 }, 84],
  [{ tookPart: false }, 0],
  [{ method: "feeder", participants: 2 }, 253],
  [{ method: "equal", participants: 3 }, 169],
  [{ method: "damage-proportional", ownPart: 30, allParts: 40 }, 380],
  [{ method: "overkill", participants: 2 }, 379],
  [{ method: "overkill", participants: 2, lastHit: false }, 253],
  [{ method: "bond" }, 634],
  [{ method: "stage" }, 1014],
  [{ method: "survivor", benched: 3 }, 126],
  [{ experienceModifier: 1.5, ownModifier: 1.5 }, 379],
])("the reward %j gives %i", (reward, experience) => expect(earned(reward)).toBe(experience));

test.each([
  ["rescued", 659],
  ["bred", 608],
  ["gifted", 608],
  ["purchased", 456],
  ["created", 507],
  ["unknown", 507],
])("a %s monster earns %i", (acquisition, experience) => expect(earned({}, { acquisition })).toBe(experience));

test("battles until a level", () => {
  const question = { monster: dragon(13), opponents: [dragon(13)], level: 20 };
  // 8000 − 2197 = 5803, at 507 each.
  expect(rules.battlesUntil(question)).toMatchObject({ battles: 12, level: 20, totalExperience: 8281, bond: 61 });
  expect(rules.battlesUntil({ ...question, level: 13 }).battles).toBe(0);
  expect(rules.battlesUntil({ ...question, reward: { experienceModifier: 0 } }).battles).toBeNull();
  const slowest = { monster: dragon(1), opponents: [dragon(1)], level: 100, reward: { experienceModifier: 1 } };
  expect(rules.battlesUntil(slowest).battles).toBe(999_999);
});

test("battlesUntil ends where one battle after another does", () => {
  const level = fc.integer({ min: 8, max: 14 });
  fc.assert(
    fc.property(level, level, fc.constantFrom("default", "bond"), (own, theirs, method) => {
      const battle = { opponents: [{ species: { shape: "hunter" }, level: theirs }], reward: { method } };
      let monster = dragon(own, { training: { melee: 148 } });
      const { battles, ...end } = rules.battlesUntil({ ...battle, monster, level: 22 });
      for (let fought = 0; fought < battles; fought++) {
        expect(monster.level).toBeLessThan(22);
        const { level, training, totalExperience, bond } = rules.afterBattle({ ...battle, monster });
        monster = dragon(level, { training, totalExperience, bond });
      }
      const { species, ...figures } = monster;
      expect(end).toMatchObject(figures);
    }),
    { numRuns: 20 },
  );
});

test("an item gives 50, cut to the caps", () => {
  const monster = dragon(5, { training: { melee: 120 } });
  expect(rules.afterItem({ monster, stat: "Melee" })).toMatchObject({
    item: "Raise Melee",
    gained: 30,
    lostToCaps: 20,
  });
  expect(rules.afterItem({ monster, stat: "hp", amount: 7 })).toMatchObject({ item: null, training: { hp: 7 } });
});

test("trainers are strictly higher", () => {
  const found = rules.trainers({ monster: dragon(13), stat: "melee" });
  expect(found).toContainEqual({ species: "Rockitten", value: 160, trains: ["melee", "dodge", "speed"] });
  expect(found.every(({ value }) => value > 120)).toBe(true);
});

test("food changes bond, and says that this is uncertain", () => {
  const foods = rules.foods(dragon(5, { warm: "salty", cold: "mild", bond: 93 }));
  const dish = (name) => foods.find((food) => food.dish === name);
  expect(foods).toHaveLength(25);
  expect(dish("Mashed Potatoes")).toMatchObject({ bondChange: 10, bond: 100 });
  expect(dish("Potato Fries")).toMatchObject({ bondChange: 5, bond: 98 });
  expect(dish("Pudding")).toMatchObject({ bondChange: -10, bond: 83 });
  expect(dish("Pita").notes[0]).toMatch(/every dish give 0/);
});

test("guesses are noted", () => {
  const notes = (monster, reward) => rules.afterBattle({ monster, opponents: [], reward }).notes.join();
  expect(notes(dragon(5), { method: "feeder" })).toMatch(/feeder’s share is uncertain.*taken as 3/);
  expect(notes(dragon(5, { totalExperience: 216 }))).toMatch(/does not fit/);
  expect(notes(dragon(5, { totalExperience: 215 }), { experienceModifier: 3 })).not.toMatch(/does not fit|taken as/);
});

test.each([
  ["reward.benched", () => earned({ participants: 4, benched: 3 })],
  ["reward.ownPart", () => earned({ ownPart: 2 })],
  ["reward.method", () => earned({ method: "most" })],
  ["monster.training", () => earned({}, { training: { hp: 150, melee: 150, speed: 1 } })],
  ["level", () => rules.battlesUntil({ monster: dragon(5), opponents: [], level: 101 })],
  ["group", () => rules.experienceForLevel(5, "quick")],
  ["hp", () => rules.trainingOnLoad({ hp: -1 })],
])("bad input names %s", (field, call) => expect(refusal(call).field).toBe(field));

describe("what the game itself settles", () => {
  const opponents = [{ species: "spighter", level: 10 }];
  const earned = (more, reward?) =>
    rules.afterBattle({ monster: { species: "rockitten", level: 20, ...more }, opponents, reward }).experienceGained;

  test("a trainer's monster gives five times its level squared, and a wild one three", () => {
    expect([earned({}, { from: "trainer" }), earned({})]).toEqual([500, 300]);
    expect(earned({}, { from: "trainer", experienceModifier: 27 })).toBe(2700);
  });

  test("a held item sets the method", () => {
    const items = ["xp_transmitter", "xp_feeder", "open_hand"];
    expect(items.map((item) => earned({ item }, { participants: 3 }))).toEqual([50, 150, 100]);
    expect(earned({ item: "xp_transmitter" }, { tookPart: false })).toBe(0);
    expect(earned({ item: "xp_feeder" }, { method: "overkill" })).toBe(375);
  });

  test("evolving ends the bonus for a trade", () => {
    // From 23³ = 12167, four battles of 450 pass 24³, at 13967. 25³ = 15625 is then six of 300 away, or four of 450.
    const question = { monster: { species: "rockitten", level: 23, acquisition: "traded" }, opponents, level: 25 };
    expect(rules.battlesUntil({ ...question, evolveInto: "Jemuar" })).toMatchObject({
      battles: 10,
      experienceGained: 3600,
      evolvedInto: "rockat",
    });
    expect(rules.battlesUntil(question).battles).toBe(8);
    expect(() => rules.battlesUntil({ ...question, evolveInto: "nut" })).toThrow("Rockitten evolves into");
  });
});
