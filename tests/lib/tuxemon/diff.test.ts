import { describe, expect, test } from "vitest";
import { load, loadDiff } from "../../../web/lib/index.js";

const { diff, diffFigures, diffSteps, patchNotes } = await loadDiff();
const base = (await load("tuxemon")).dex.data;
const find = (rows, slug) => rows.find((row) => row.slug === slug);

const fight = (slug, party, more = {}) => ({
  ...{ slug, name: slug, npc: slug, place: "yard", format: "single", experienceModifier: 1, prizePerLevel: 10 },
  party: party.map(([species, level]) => ({ species, level })),
  ...more,
});
const roster = ["rockitten", "nut", "aardorn", "aardart", "bigfin", "budaye", "ignibus", "spighter"];
const small = {
  ...base,
  species: base.species.filter(({ slug }) => roster.includes(slug)),
  places: [{ slug: "yard", name: "Yard", campaign: "test" }],
  trainers: [
    fight("ann", [["aardorn", 10]]),
    fight("bob", [["nut", 10]]),
    fight("two", [["nut", 5]], { format: "double" }),
  ],
  encounters: [
    { places: ["yard"], table: "t", species: "nut", rate: 2, minLevel: 2, maxLevel: 4, experienceModifier: 1 },
  ],
  evolutions: [{ species: "aardorn", into: "aardart", level: 18 }],
};
const before = await load("tuxemon", { data: small });

function edited(edit, from = small) {
  const data = { ...structuredClone(from), mod: "Patch" };
  edit(data);
  return load("tuxemon", { data });
}

const said = ({ changes }) =>
  changes.map(({ table, change, subject, details }) => [
    `${table} ${change} ${subject.name}`,
    ...details.map(({ text }) => text),
  ]);

describe("figures", () => {
  test("equal data has no change and needs no fight, whatever the order of its keys", async () => {
    const reverse = (record) => Object.fromEntries(Object.entries(record).reverse());
    const after = await edited((data) => {
      for (const type of data.types) type.against = { normal: 1, ...reverse(type.against) };
      data.statuses = data.statuses.map(reverse);
    });
    const found = diff(before, after);
    expect(found).toMatchObject({ changes: [], total: 0, matchups: { shifts: [] }, fights: { shifts: [] } });
    expect(patchNotes(found)).toMatch(/^No figure differs/);
  });

  test("each table's change is in a player's words", async () => {
    const after = await edited((data) => {
      const aardorn = find(data.species, "aardorn");
      aardorn.types = ["earth"];
      aardorn.learnset = [...aardorn.learnset.filter(([, slug]) => slug !== "feint"), [40, "acid"]];
      data.species = data.species.filter(({ slug }) => slug !== "bigfin");
      data.species.push({ ...find(data.species, "nut"), slug: "washer", name: "Washer" });
      Object.assign(find(data.techniques, "acid"), { power: 2, accuracy: 0.85 });
      find(data.types, "cosmic").against = { heroic: 2, shadow: 0.5, fire: 0 };
      find(data.shapes, "blob").stats.hp = 9;
      find(data.tastes, "peppy").multipliers.speed = 1.2;
      find(data.statuses, "poison").effects = [["poisoned", "4", "weakest"]];
      find(data.items, "potion").effects = [["heal", "60", "fixed"]];
      find(data.balls, "tuxeball").modifier = 1.5;
      data.trainers[0].party[0].level = 12;
      data.encounters[0].maxLevel = 6;
      data.evolutions[0].conditions = [{ kind: "variable", key: "daytime", value: "false" }];
    });
    expect(said(diffFigures(before, after))).toEqual([
      [
        "species changed Aardorn",
        "Type: Normal → Earth",
        "Now learns Acid: level 40",
        "No longer learns Feint (was level 19)",
      ],
      ["species added Washer", "Type: Metal", "Shape: Blob"],
      ["species removed Bigfin"],
      ["techniques changed Acid", "Power: 1.4 → 2", "Accuracy: 100% → 85%"],
      ["types changed Cosmic", "Against Fire: ×1 → ×0", "Against Venom: ×2 → ×1"],
      ["shapes changed Blob", "HP: 8 → 9"],
      ["tastes changed Peppy", "Speed: ×1.1 → ×1.2"],
      ["statuses changed Poison", "Effect: costs 1/8 of full HP each round → costs 1/4 of full HP each round"],
      ["items changed Potion", "Effect: heals 50 HP → heals 60 HP"],
      ["balls changed Tuxeball", "Catch bonus: ×1 → ×1.5"],
      ["trainers changed ann", "Party: Aardorn Lv 10 → Aardorn Lv 12"],
      ["encounters changed Yard", "Has Nut: Lv 2–4, weight 2 → Lv 2–6, weight 2"],
      ["evolutions changed Aardorn", "Evolves into Aardart: at level 18 → at level 18, at night"],
    ]);
  });

  test("a mod's records that are laid over the built-in world are compared", async () => {
    const covers = { places: [], tables: [], species: [] };
    const trainers = [fight("newcomer", [["nut", 9]], { place: "spyder_route2" })];
    const worldChanges = { trainers, places: [], encounters: [], evolutions: [], covers };
    const after = await load("tuxemon", { data: { ...base, mod: "Patch", worldChanges } });
    expect(said(diffFigures(await load("tuxemon"), after))).toEqual([["trainers added newcomer", "Party: Nut Lv 9"]]);
  });

  test("a new name is one change; an order, and what the words hide, are changes too", async () => {
    const after = await edited((data) => {
      find(data.techniques, "gnaw").name = "Chew";
      const { learnset } = find(data.species, "aardart");
      learnset.splice(0, 2, learnset[1], learnset[0]);
      find(data.statuses, "poison").effects = [["poisoned", "8", "strongest"]];
    });
    expect(said(diffFigures(before, after))).toEqual([
      ["species changed Aardart", "The order of its techniques changed"],
      ["techniques changed Chew", "Name: Gnaw → Chew"],
      ["statuses changed Poison", "Effect, as the game writes it: poisoned (8, weakest) → poisoned (8, strongest)"],
    ]);
  });
});

describe("matchups", () => {
  const score = (rules, a, b) => {
    const { win, lose } = rules.duel({ a: { species: a, level: 20 }, b: { species: b, level: 20 }, effort: 0.01 });
    return (1 + win - lose) / 2;
  };
  const edits = {
    technique: (data) => Object.assign(find(data.techniques, "assault"), { power: 0.1 }),
    shape: (data) => Object.assign(find(data.shapes, "blob").stats, { hp: 2 }),
    chart: (data) => Object.assign(find(data.types, "normal").against, { metal: 4 }),
    statuses: (data) => {
      for (const { statChanges = {} } of data.statuses)
        for (const change of Object.values(statChanges)) change.value = 0.1;
    },
  };

  test.for(Object.keys(edits))("a change of %s moves what the duels one by one say, and nothing else", async (name) => {
    const after = await edited(edits[name]);
    const { shifts } = diff(before, after).matchups;
    const listed = shifts.map(({ species }) => species.slug);
    expect(shifts.some(({ effect }) => effect === "better" || effect === "worse")).toBe(true);
    for (const own of roster) {
      const changes = roster.flatMap((foe) =>
        foe === own ? [] : [[foe, score(after, own, foe) - score(before, own, foe)]],
      );
      const shift = shifts[listed.indexOf(own)];
      const mean = changes.reduce((sum, [, change]) => sum + change, 0) / changes.length;
      if (shift) expect(Math.max(shift.least - mean, mean - shift.most)).toBeLessThan(1e-6);
      else for (const [foe, change] of changes) if (!listed.includes(foe)) expect(change).toBe(0);
    }
  });

  test("a sample's ranges hold the whole roster's changes, and one opponent supports no claim", async () => {
    const wide = { ...base, species: base.species.slice(0, 20), trainers: [] };
    const [first, second] = [await edited(() => {}, wide), await edited(edits.chart, wide)];
    const shiftsAt = (effort) => diff(first, second, { effort, party: ["aardorn"] }).matchups.shifts;
    const truth = new Map(shiftsAt(0.01).map((shift) => [shift.species.slug, shift]));
    const sample = shiftsAt((truth.size * 8.5) / 200_000);
    expect(sample.map(({ opponents }) => opponents)).toEqual(Array(truth.size).fill(8));
    for (const { species, least, most } of sample) {
      const whole = truth.get(species.slug);
      expect(whole.opponents).toBe(19);
      expect([least <= whole.after - whole.before, most >= whole.after - whole.before]).toEqual([true, true]);
    }
    const all = await edited((data) => data.shapes.map(({ stats }) => stats.hp++), wide);
    const lone = diff(first, all, { effort: 0.0001 }).matchups.shifts;
    expect(new Set(lone.map(({ opponents, effect }) => `${opponents} ${effect}`))).toEqual(new Set(["1 unclear"]));
  });

  test("a new species that outclasses the roster wins every fight", async () => {
    const after = await edited((data) => {
      data.types.push({ slug: "void", name: "Void", against: {} });
      data.shapes.push({
        slug: "wall",
        name: "Wall",
        stats: { hp: 30, melee: 30, armour: 30, ranged: 30, dodge: 30, speed: 30 },
      });
      data.techniques.push({
        ...find(data.techniques, "adamantine"),
        slug: "end",
        name: "End",
        types: ["void"],
        recharge: 1,
        speed: 3,
      });
      data.species.push({
        ...data.species[0],
        slug: "boss",
        name: "Boss",
        shape: "wall",
        types: ["void"],
        learnset: [[1, "end"]],
      });
    });
    const [boss] = diff(before, after).matchups.newcomers;
    expect(boss).toMatchObject({ species: { slug: "boss" }, opponents: 8, least: expect.closeTo(1, 3) });
  });
});

describe("trainer fights", () => {
  test("the party stays at the earlier level, and only what changed is fought", async () => {
    const after = await edited(({ trainers }) => {
      trainers[0].party[0].level = 100;
      trainers[2].party[0].level = 6;
    });
    const steps = [...diffSteps(before, after, { party: ["ignibus"] })];
    const { fights, remarks, done, total } = steps.at(-1);
    const ivs = { hp: 8, melee: 8, armour: 8, ranged: 8, dodge: 8, speed: 8 };
    const [a, b] = ["ignibus", "aardorn"].map((species) => ({ species, level: 10, ivs }));
    const { win } = before.duel({ a, b, policy: { b: "random" } });
    expect(fights.shifts).toMatchObject([
      { trainer: { slug: "ann" }, level: 10, members: 1, before: { least: expect.closeTo(win, 3) }, effect: "worse" },
    ]);
    expect(fights.shifts[0].after.most).toBeLessThan(0.001);
    expect(remarks.find(({ code }) => code === "fightsLeftOut").figures.names).toEqual(["two"]);
    expect([steps[0].done, steps[0].changes.length, done]).toEqual([0, 2, total]);
    expect(patchNotes(steps[0])).toContain("Partial");
    expect(patchNotes(steps.at(-1), { format: "wiki", links: { place: "Place:{slug}" } })).toContain(
      "=== Harder ===\n* [[ann]] at [[:Place:yard|Yard]] – a party of 1 at level 10 wins",
    );
  });
});

test("bad input names its field", async () => {
  const after = await edited((data) => data.species.push({ ...data.species[0], slug: "new", name: "New" }));
  const light = await load("tuxemon", { lazy: true });
  const calls = {
    before: () => diff(null, after),
    after: () => diffFigures(before, light),
    effort: () => diff(before, after, { effort: 2 }),
    "party.1": () => diff(before, after, { party: ["nut", "new"] }),
    "links.all": () => patchNotes(diffFigures(before, after), { links: { all: "{name}]]" } }),
  };
  for (const [field, call] of Object.entries(calls)) expect(call).toThrow(expect.objectContaining({ field }));
});
