import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { readingsIn } from "../../../web/link/tuxemon/iv-finder.js";
import { fc, refusal } from "../support.js";

const rules = await load("tuxemon");
const training = { armour: 10, hp: 24, melee: 40, speed: 8 };
const pebble = { species: "rockitten", warm: "salty", cold: "mild", training };
const shown = { armour: 84, dodge: 172, hp: 110, melee: 198, ranged: 80, speed: 135 };
const find = (monster, ...readings) => rules.findIvs({ monster, readings });

test("example 2: its stats lead back to its IVs", () => {
  expect(find(pebble, { level: 13, stats: shown })).toEqual({
    fits: true,
    ivs: { armour: [3], dodge: [12], hp: [7], melee: [15], ranged: [0], speed: [9] },
    mistakes: [],
    notes: [],
    remarks: [],
  });
});

test("the true IVs are always among those found", () => {
  const slugs = ({ all }) => fc.constantFrom(...all.map(({ slug }) => slug));
  const table = (max) => fc.record(Object.fromEntries(Object.keys(shown).map((stat) => [stat, fc.nat(max)])));
  const { species, warmTastes, coldTastes } = rules.dex;
  const monsters = fc.record({ species: slugs(species), warm: slugs(warmTastes), cold: slugs(coldTastes) });
  const moments = fc.array(fc.record({ level: fc.integer({ min: 1, max: 100 }), training: table(50) }), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(monsters, table(15), moments, (monster, ivs, times) => {
      const found = find(monster, ...times.map((at) => ({ ...at, stats: rules.stats({ ...monster, ...at, ivs }) })));
      for (const [stat, iv] of Object.entries(ivs)) expect(found.ivs[stat]).toContain(iv);
    }),
  );
});

test("a further reading narrows the IVs, and an unread stat stays open", () => {
  const monster = { species: "rockitten", cold: "mild" };
  const first = { level: 13, stats: { speed: 130 } };
  expect(find(monster, first).ivs.speed).toEqual([4, 5]);
  const { ivs } = find(monster, first, { level: 14, stats: { speed: 137 } });
  expect(ivs.speed).toEqual([5]);
  expect(ivs.hp).toHaveLength(16);
});

describe("when nothing fits, the likeliest mistake is", () => {
  const likeliest = (...question) => find(...question).mistakes[0];

  test("a wrong level", () => {
    expect(likeliest(pebble, { level: 12, stats: shown })).toMatchObject({ kind: "level", fix: { level: 13 } });
  });

  test("swapped tastes", () => {
    const mistake = likeliest({ ...pebble, warm: "peppy", cold: "sweet" }, { level: 13, stats: shown });
    expect(mistake).toMatchObject({ kind: "taste", fix: { warm: "salty", cold: "mild" } });
    expect(mistake.text).toContain("swapped");
  });

  test("a missing taste", () => {
    expect(likeliest({ ...pebble, cold: undefined }, { level: 13, stats: shown }).fix).toEqual({ cold: "mild" });
  });

  test("training points that are not entered", () => {
    // Melee is 180 before its taste: 160, an IV of 15, and 5 from at least 39 points.
    expect(likeliest({ ...pebble, training: {} }, { level: 13, stats: shown }).text).toContain("39 in Melee");
  });

  test("a mistyped stat", () => {
    const mistake = likeliest(pebble, { level: 13, stats: { ...shown, dodge: 127 } });
    expect(mistake.text).toBe("Dodge in reading 1 may be mistyped: it is 127, and 160–175 would fit.");
  });

  test("the species that it evolves from", () => {
    const shapeOf = (slug) => rules.dex.species.find(slug)?.shape;
    const young = rules.dex.species.all.find(
      ({ shape, evolvesInto }) => shape === "grub" && shapeOf(evolvesInto?.[0]?.species ?? "") === "flier",
    );
    const monster = { species: young.evolvesInto[0].species };
    const reading = { level: 13, stats: { armour: 140, dodge: 100, hp: 140, melee: 80, ranged: 160, speed: 100 } };
    expect(likeliest(monster, reading)).toMatchObject({ kind: "species", fix: { species: young.slug } });
    expect(find(monster, { ...reading, species: young.slug }).ivs.melee).toEqual([0]);
  });

  test("a reading from just after an evolution", () => {
    const before = { level: 23, stats: { hp: 160, melee: 241, armour: 130 } };
    const after = { level: 24, stats: { hp: 156, melee: 260, armour: 127 } };
    const found = find({ species: "rockat" }, { ...before, species: "rockitten" }, after);
    expect(found.mistakes[0]).toMatchObject({ kind: "evolution", reading: 1 });
    expect(found.notes.join()).toContain("after an evolution");
  });
});

test("bad input names its field", () => {
  expect(refusal(() => find(pebble)).field).toBe("readings");
  expect(refusal(() => find(pebble, { level: 13, stats: { hp: 0 } })).field).toBe("readings.0.stats.hp");
  const tooMany = { hp: 150, melee: 150, speed: 1 };
  expect(refusal(() => find(pebble, { level: 5, stats: {}, training: tooMany })).field).toBe("readings.0.training");
  expect(refusal(() => find({ ...pebble, training: tooMany }, { level: 5, stats: {} })).field).toBe("monster.training");
});

test("a link's rows become readings", () => {
  expect(readingsIn({ readings: "13:110::84,14:::::::24::::::rockat" })).toEqual([
    { level: 13, stats: { hp: 110, armour: 84 } },
    { level: 14, training: { hp: 24 }, species: "rockat" },
  ]);
});
