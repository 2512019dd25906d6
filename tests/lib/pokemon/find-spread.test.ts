import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { seededPicker } from "../../bench/support.mjs";

const modern = await load("pokemon");
const fourth = await load("pokemon", { generation: 4 });
const champions = await load("pokemon", { generation: "champions" });
const quoted = { hit: true, critical: false };
const sum = (evs) => Object.values(evs).reduce((total, each) => total + each, 0);

/** By the public calls alone. Under Trick Room or not, `speedTiers` says who is first. */
function meets(rules, monster, { goal, foe, move, uses = 1, chance = 1, field = {}, assume }) {
  if (goal === "outspeed") return rules.speedTiers({ monster, foes: [foe], field }).tiers[0].first === 1;
  const sides = goal === "survive" ? { attacker: foe, defender: monster } : { attacker: monster, defender: foe };
  const { knockout } = rules.attack({ ...sides, move, field, assume });
  const down = knockout[Math.min(uses, knockout.length) - 1];
  return goal === "survive" ? (chance === 1 ? down === 0 : 1 - down >= chance) : down >= chance;
}

/** Every spread over `stats`, cheapest first, with no thought of which goal reads what. */
function bruteForce(rules, { monster, goals, natures }, stats, amounts) {
  const { total } = rules.caps(monster);
  const spreads = stats
    .reduce((all, stat) => all.flatMap((evs) => amounts.map((amount) => ({ ...evs, [stat]: amount }))), [{}])
    .filter((evs) => sum(evs) <= total)
    .sort((a, b) => sum(a) - sum(b));
  const passes = (evs) =>
    natures.some((nature) => goals.every((goal) => meets(rules, { ...monster, nature, evs }, goal)));
  const found = spreads.find(passes);
  return found ? sum(found) : null;
}

/** The stats that are not searched are pinned, which keeps a brute force over the others whole. */
function expectBruteForce(rules, input, stats, amounts) {
  const pinned = Object.entries(rules.stats(input.monster)).filter(([stat]) => !stats.includes(stat));
  const asked = { ...input, monster: { ...input.monster, stats: Object.fromEntries(pinned) } };
  const { spread } = rules.findSpread(asked);
  expect(spread && sum(spread.evs), JSON.stringify(asked)).toBe(bruteForce(rules, asked, stats, amounts));
  if (!spread) return null;
  const built = { ...asked.monster, nature: spread.nature, evs: spread.evs };
  expect(asked.goals.map((goal) => meets(rules, built, goal))).not.toContain(false);
  expect(spread.stats).toEqual(rules.stats(built));
  return sum(spread.evs);
}

const upTo = (most, step, from = 0) => Array.from({ length: (most - from) / step + 1 }, (_, at) => from + at * step);
/** At level 50 with 31 IVs, no other amount changes a stat. */
const atFifty = [0, ...upTo(252, 8, 4)];
/** And at level 4, these are the only ones for a base stat of 50. */
const atFour = [0, 76, 176];

/** A move whose power is such that the goal is only just met by a hidden spread, so that no case is idle. */
function tight(rules, hidden, goal, from) {
  const withPower = (power) => ({ ...goal, move: { from, power } });
  let [low, high] = [1, 400];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (meets(rules, hidden, withPower(middle)) === (goal.goal === "survive")) low = middle;
    else high = middle;
  }
  return withPower(goal.goal === "survive" ? low : high);
}

describe("equals a brute force", () => {
  test.for([
    ["EVs", modern, atFifty],
    ["EVs in generation 4", fourth, atFifty],
    ["stat points", champions, upTo(32, 1)],
  ])("on HP and Defense in %s, with berries and Leftovers", ([, rules, amounts]) => {
    const pickItem = seededPicker(["sitrus-berry", "leftovers", "oran-berry", "sitrus-berry", "focus-sash"], 3);
    const pickSpecies = seededPicker(["snorlax", "garchomp", "clefable", "milotic", "arcanine"], 5);
    const [pickAmount, pickUses] = [seededPicker(amounts.slice(0, 24), 7), seededPicker([1, 2, 2, 3], 11)];
    const pickMove = seededPicker(
      ["tackle", "brine", "crush-grip", "knock-off", "body-slam"].filter((move) => rules.dex.moves.find(move)),
      13,
    );
    const costs = Array.from({ length: 12 }, (_, round) => {
      const monster = { species: pickSpecies(), level: 50, item: pickItem() };
      const hidden = { ...monster, evs: { hp: pickAmount(), def: pickAmount() } };
      const goal = { goal: "survive", foe: { species: "dragonite", level: 50 }, assume: quoted };
      const goals = [
        tight(rules, hidden, { ...goal, uses: pickUses(), chance: round % 2 ? 1 : 0.8 }, pickMove()),
        tight(rules, hidden, { ...goal, uses: pickUses(), field: { weather: "sand" } }, "body-slam"),
      ];
      return expectBruteForce(rules, { monster, goals, natures: ["serious"] }, ["hp", "def"], amounts);
    });
    expect(costs.filter((cost) => cost > 0).length).toBeGreaterThan(8);
  });

  test("on all six stats and several natures, with moves and abilities that read more than one", () => {
    const base = { hp: 50, atk: 50, def: 50, spa: 50, spd: 50, spe: 50 };
    const pickOwn = seededPicker(
      [{}, { ability: "protosynthesis", item: "booster-energy", boostedStat: "auto" }, { item: "sitrus-berry" }],
      2,
    );
    const pickTaken = seededPicker(["tackle", "foul-play", "water-gun", "bolt-beak", "psyshock", "payback"], 3);
    const pickUsed = seededPicker(["tackle", "body-press", "photon-geyser", "water-gun", "payback"], 5);
    const [pickAmount, pickAbility] = [seededPicker(atFour, 7), seededPicker(["download", "run-away", "analytic"], 11)];
    const natures = ["bold", "timid", "adamant"];
    const costs = Array.from({ length: 24 }, (_, round) => {
      const monster = { species: { baseStats: base, types: ["bug"] }, level: 4, ...pickOwn() };
      const foe = {
        species: { baseStats: base, types: ["bug"] },
        level: 4,
        ability: pickAbility(),
        stats: { spe: 9 + (round % 4) },
      };
      const hidden = (stat) => ({
        ...monster,
        nature: natures[round % 3],
        evs: { hp: pickAmount(), [stat]: pickAmount() },
      });
      const goals = [
        tight(modern, hidden("def"), { goal: "survive", foe, uses: 2, assume: quoted }, pickTaken()),
        tight(modern, hidden("spd"), { goal: "survive", foe, assume: quoted }, pickTaken()),
        tight(modern, hidden("atk"), { goal: "knockout", foe, assume: quoted }, pickUsed()),
        { goal: "outspeed", foe },
      ];
      return expectBruteForce(modern, { monster, goals, natures }, Object.keys(base), atFour);
    });
    expect(costs.filter((cost) => cost > 0).length).toBeGreaterThan(7);
  });
});

const snorlax = { species: "snorlax", level: 50 };
const outspeed = (spe) => ({ goal: "outspeed", foe: { species: "clefable", stats: { spe } } });
const tosses = (level, uses) => ({ goal: "survive", foe: { species: "clefable", level }, move: "seismic-toss", uses });

test("gives the spread, the nature and what is left", () => {
  // 235 HP and 50 Speed untrained. 241 HP takes 44 EVs. 61 Speed takes 84, or 56 × 1.1 with 44.
  const { spread } = modern.findSpread({ monster: snorlax, goals: [tosses(80, 3), outspeed(60)] });
  expect(spread).toMatchObject({ nature: "Jolly", left: 422, evs: { hp: 44, spe: 44, def: 0 }, chances: [1, 1] });
  const kept = modern.findSpread({ monster: snorlax, goals: [outspeed(60)], natures: ["calm"], atLeast: { atk: 252 } });
  expect(kept.spread).toMatchObject({ nature: "Calm", left: 174, evs: { atk: 252, spe: 84 } });
  const points = champions.findSpread({ monster: snorlax, goals: [tosses(80, 3), outspeed(60)] });
  expect(points.spread).toMatchObject({ left: 54, evs: { hp: 6, spe: 6 } });
});

test("more HP can be worse: Super Fang sets off a Sitrus Berry only from an even HP", () => {
  // Badly poisoned for 9/16. From 235 HP it keeps 118 and loses 126. From 236 it keeps 118, and eats.
  const monster = { ...snorlax, ability: "gluttony", item: "sitrus-berry", status: "tox", poisonedTurns: 8 };
  const goals = [{ goal: "survive", foe: { species: "raticate" }, move: "super-fang", assume: quoted }];
  const hpFrom = (hp) => modern.findSpread({ monster, goals, atLeast: { hp } }).spread.stats.hp;
  expect([0, 4, 12].map(hpFrom)).toEqual([236, 236, 238]);
});

test("names the goals that clash, and what each takes alone", () => {
  // 267 HP takes 252 EVs. 90 Speed takes 252 too, as 82 × 1.1. With 8 set aside, they are 2 over.
  const goals = [tosses(10, 1), tosses(38, 7), outspeed(89)];
  expect(modern.findSpread({ monster: snorlax, goals }).spread.left).toBe(6);
  expect(modern.findSpread({ monster: snorlax, goals, atLeast: { def: 8 } })).toMatchObject({
    spread: null,
    clash: [1, 2],
    alone: [8, 260, 260],
  });
  const beyond = modern.findSpread({ monster: snorlax, goals: [tosses(10, 1), outspeed(90)] });
  expect(beyond).toMatchObject({ clash: [1], alone: [0, null] });
});

test("generation 2 tries its goals with full training, and has no nature to help its Speed", async () => {
  const second = await load("pokemon", { generation: 2 });
  // With all its training it has 81 Speed and 266 HP.
  const monster = { ...snorlax, evs: { spe: 0 } };
  const met = second.findSpread({ monster, goals: [outspeed(80), tosses(53, 5)] });
  expect(met.spread).toMatchObject({ evs: { hp: 252, spd: 252, spe: 252 }, stats: { hp: 266, spe: 81 }, left: 0 });
  expect(met.remarks).toContainEqual(expect.objectContaining({ code: "fullyTrained" }));
  const unmet = second.findSpread({ monster, goals: [outspeed(80), outspeed(81)] });
  expect(unmet).toMatchObject({ spread: null, clash: [1], alone: [1512, null] });
  const { tiers } = second.speedTiers({ monster: snorlax, foes: [outspeed(81).foe] });
  expect(tiers).toMatchObject([{ first: 0.5, evs: null, evsWithNature: null }]);
});

test("your side of the field is yours, whoever attacks", () => {
  const goal = { goal: "survive", foe: { species: "machamp", level: 100 }, move: "tackle" };
  const spreadWith = (field) =>
    modern.findSpread({ monster: { species: "magikarp", level: 5 }, goals: [{ ...goal, field }] }).spread;
  expect(spreadWith({ attackerSide: { protect: true } })).not.toBeNull();
  expect(spreadWith({ defenderSide: { protect: true } })).toBeNull();
});

test.for([
  [{ goals: [{ goal: "survive", foe: snorlax }] }, "goals.0.move"],
  [{ goals: [outspeed(1), { ...tosses(5, 1), chance: 0 }] }, "goals.1.chance"],
  [{ goals: [{ goal: "outspeed", foe: { ...snorlax, evs: { hp: 252, atk: 252, def: 252 } } }] }, "goals.0.foe.evs"],
  [{ goals: Array(9).fill(outspeed(1)) }, "goals"],
  [{ goals: [], natures: [] }, "natures"],
  [{ goals: [], atLeast: { hp: 252, atk: 252, def: 252 } }, "atLeast"],
])("bad input names its field: %#", ([input, field]) => {
  expect(() => modern.findSpread({ monster: snorlax, ...input })).toThrow(expect.objectContaining({ field }));
});
