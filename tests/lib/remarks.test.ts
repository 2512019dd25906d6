import { describe, expect, test } from "vitest";
import { importMod, importSave, load, ruleSetNames } from "../../web/lib/index.js";
import { calls } from "./calls.js";
import { refusal } from "./support.js";
import { emberMod, filesOf } from "./tuxemon/mod-fixtures.js";

const game = await load("tuxemon");
const design = await load("tuxemon-design");
const go = await load("go");
const dungeon = await load("dungeon");

function problem(call) {
  const { field, code, figures } = refusal(call);
  return [field, code, figures];
}

const nut = { species: "nut", level: 10 };
const even = { species: { stars: { hp: 3, melee: 3, armour: 3, ranged: 3, dodge: 3, speed: 3 } }, level: 20 };

describe("a problem is a code with figures", () => {
  test("a range, a share and a total", () => {
    const range = { least: 1, most: 100, step: 1, given: 101 };
    expect(problem(() => game.stats({ ...nut, level: 101 }))).toEqual(["level", "range", range]);
    expect(problem(() => design.basePower({ range: "melee", power: 2 }))).toEqual([
      "power",
      "share",
      { most: 0.5, step: 0.001 },
    ]);
    const training = { hp: 150, melee: 150, speed: 1 };
    expect(problem(() => game.attack({ attacker: { ...nut, training }, defender: nut, move: "ram" }))).toEqual([
      "attacker.training",
      "total",
      { most: 300, total: 301 },
    ]);
  });

  test("an unknown name has its place in the list, and the nearest names", () => {
    const attacker = { ...nut, moves: ["ram", "sting", "fire bal"] };
    const { field, code, figures } = refusal(() => game.attack({ attacker, defender: nut, move: "ram" }));
    expect([field, code]).toEqual(["attacker.moves.2", "unknownName"]);
    expect(figures).toMatchObject({ noun: "technique", given: "fire bal" });
    expect(figures.nearest).toContain("Fire Ball");
  });

  test.for([0, -1, 1.5, 109, 100_000, 2 ** 32 + 5, "33%", Number.NaN])("HP %s gets the monster's own limit", (hp) => {
    const stats = { hp: 108 };
    for (const call of [
      () => game.capture({ target: { ...nut, stats, hp } }),
      () => design.attack({ attacker: nut, defender: { ...nut, stats, hp }, move: "ram" }),
      () => game.sweep({ attacker: nut, defender: { stats, hp }, move: "ram" }),
    ]) {
      const { field, code, figures, message } = refusal(call);
      expect([field.split(".")[1], code, figures.least, figures.most]).toEqual(["hp", "range", 1, 108]);
      expect(message).toContain("from 1 to 108");
    }
  });

  test("so do other limits that depend on the rest of the input", () => {
    const most = (call) => refusal(call).figures.most;
    // A Species Stat of 80 at level 20 has a cap of 16, and all six have one of 48.
    for (const melee of [17, 1000, -1]) expect(most(() => design.stats({ ...even, experience: { melee } }))).toBe(16);
    expect(
      refusal(() => design.stats({ ...even, experience: { hp: 16, melee: 16, speed: 16, dodge: 1 } })).message,
    ).toBe("experience must total at most 48, its cap at level 20, not 49");
    expect(most(() => game.attack({ attacker: nut, defender: nut, move: "ram", assume: { hits: 11 } }))).toBe(1);
    expect(most(() => game.afterBattle({ monster: nut, opponents: [], reward: { participants: 4, benched: 9 } }))).toBe(
      2,
    );
    expect(most(() => dungeon.belly({ game: "dx", size: 120, belly: 500, actions: [] }))).toBe(120);
    // floor((100 + 15) × 0.7903)
    const species = { baseStats: { attack: 100, defense: 100, stamina: 100 } };
    expect(most(() => go.stats({ species, hp: 0 }))).toBe(90);
  });

  test("Dungeon names the figure that no source gives", () => {
    expect(problem(() => dungeon.belly({ game: "dx", actions: [{ kind: "push" }] }))).toEqual([
      "costs.push",
      "missingFigure",
      { figure: "push" },
    ]);
  });

  test("an importer's problems and findings have codes too", async () => {
    await expect(importSave("{}", game)).rejects.toMatchObject({ field: "file", code: "notSave" });
    await expect(importMod(new Uint8Array(9))).rejects.toMatchObject({ code: "notZip" });
    const { party } = await importSave('{"monsters":[{"slug":"nut","level":0},{"slug":"nut"}]}', game);
    expect(party[0].remark).toMatchObject({ code: "range", figures: { field: "level" }, text: party[0].problem });
    expect(party[1].remarks.map(({ code }) => code)).toEqual(["noLevel", "unknownIvs", "noKnownMoves"]);
    const { report } = await importMod(filesOf({ ...emberMod, "ember/db/monster/blank.yaml": "" }));
    expect(report.skipped.map(({ remark }) => remark.code)).toEqual(["emptyFile"]);
  });
});

test.for(ruleSetNames)("each note of %s is a remark with a code", async (name) => {
  const rules = await load(name);
  const examples = Object.entries(calls[name]).filter(([call]) => call in rules);
  for (const result of examples.flatMap(([call, args]) => rules[call](...args)).filter((each) => each?.notes)) {
    expect(result.remarks.map(({ text }) => text)).toEqual(result.notes);
    expect(result.remarks.map(({ code }) => code)).not.toContain("other");
  }
});

test("the design rules note that the printed formula knocks out at once, until it is divided", () => {
  const codes = (rules) =>
    [
      ...rules.attack({ attacker: nut, defender: nut, move: "ram" }).remarks,
      ...rules.duel({ a: nut, b: nut }).remarks,
    ].filter(({ code }) => code === "printedDamage");
  expect(codes(design)).toHaveLength(2);
  expect(codes(design.withOptions({ damageDivisor: 20 }))).toEqual([]);
});
