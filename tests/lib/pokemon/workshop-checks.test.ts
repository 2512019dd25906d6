import { describe, expect, test } from "vitest";
import { load, loadWorkshop } from "../../../web/lib/index.js";
import { moveEffects } from "../../../web/lib/pokemon/words/effects.js";
import { finished } from "../../../web/lib/pokemon/workshop/designs.js";
import { refusal } from "../support.js";

const { fit, readCsv, readJson, writeCsv, writeJson } = await loadWorkshop();
const rules = await load("pokemon");
const dexWith = async (csv) => rules.withCustom(fit(rules, await readCsv(csv)).custom).dex;

describe("a species' types in a table", () => {
  const table = (cells) => `Name,From,Type 1,Type 2,HP,Atk,Def,SpA,SpD,Spe\nMine,${cells},1,1,1,1,1,1`;

  test.each([
    ["Charizard,water,", ["water", "flying"]],
    ["Charizard,,dragon", ["fire", "dragon"]],
    ["Charizard,water,none", ["water"]],
    ["Charizard,,—", ["fire"]],
    ["Charizard,flying,", ["flying"]],
    ["Charmander,water,", ["water"]],
    [",,dragon", ["dragon"]],
    [",fire,-", ["fire"]],
  ])("%s gives %j, and survives each export", async (cells, types) => {
    expect((await dexWith(table(cells))).species.find("Mine").types).toEqual(types);
    const { species } = await readCsv(table(cells));
    expect((await readCsv(writeCsv("species", species))).species).toEqual(species);
    expect(readJson(writeJson({ species })).species).toEqual(species);
  });

  test("a type to keep needs a species to keep it from", () => {
    const baseStats = { hp: 1, atk: 1, def: 1, spa: 1, spd: 1, spe: 1 };
    expect(refusal(() => rules.stats({ species: { baseStats, types: [null] } })).field).toBe("species.types.0");
  });
});

test("a dash is none", async () => {
  const { moves } = await dexWith("Name,Category,Power,Accuracy,Priority,Recoil,Effects\nGlower,status,—,—,-,–,—");
  expect(moves.find("Glower")).toMatchObject({ power: 0, accuracy: undefined, priority: 0, recoil: 0, effects: [] });
});

test("a table's accuracy is refused in percent", async () => {
  await expect(readCsv("Name,Power,Accuracy\nWild,80,150")).rejects.toMatchObject({
    problem: "line 2, column 3: Accuracy must be from 0% to 100%, in steps of 1%",
    code: "share",
    figures: { line: 2, column: 3, most: 1 },
  });
});

test("a status move has no power", () => {
  expect(rules.move({ category: "status", power: 80 }).power).toBe(0);
  expect(rules.move({ from: "Crunch", category: "status" }).power).toBe(0);
});

describe("a blank effect", () => {
  const design = {
    name: "Mine",
    power: 80,
    effects: [{ status: "burn" }, { chance: 0.3, self: true, stages: { atk: 0 } }],
  };

  test("is refused in a new design, unless the move's own rule fills it", () => {
    expect(refusal(() => finished("moves", design))).toMatchObject({ field: "effects.1", code: "blankEffect" });
    expect(finished("moves", { name: "Mine", from: "Tri Attack", effects: [{ chance: 0.5 }] }).effects).toHaveLength(1);
  });

  test("still loads from a file, and is said to be blank", () => {
    const own = rules.withCustom({ moves: readJson(writeJson({ moves: [design] })).moves });
    expect(moveEffects(own.move("Mine")).at(-1)).toBe("One of its effects is blank, and does nothing.");
  });

  test("is in no move of the dex", () => {
    expect(rules.dex.moves.all.filter((move) => /blank|undefined/.test(moveEffects(move).join()))).toEqual([]);
  });
});

test("a file pasted between fences is read, and its lines keep their numbers", async () => {
  const moves = [{ name: "Mine", power: 80 }];
  const fenced = (text) => `\`\`\`text\r\n${text}\r\n\`\`\`\r\n`;
  expect((await readCsv(fenced("Name,Power\nMine,80"))).moves).toEqual(moves);
  expect(readJson(fenced(writeJson({ moves }))).moves).toEqual(moves);
  await expect(readCsv(fenced("Name,Power\nMine,x"))).rejects.toMatchObject({ figures: { line: 3 } });
});
