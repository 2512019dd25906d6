import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWorkshop } from "../../../web/lib/index.js";
import {
  categories,
  moveFlags,
  stagedStats,
  stats,
  statuses,
  targets,
  terrains,
  types,
  weathers,
} from "../../../web/lib/pokemon/vocabulary.js";
import { fc, refusal } from "../support.js";

const { readCsv, writeCsv, readJson, writeJson } = await loadWorkshop();
const fixture = readFileSync("tests/fixtures/workshop-v1.json", "utf8");
const { moves, species } = JSON.parse(fixture);

test("version 1 is read, and written again byte for byte", () => {
  expect(readJson(fixture)).toEqual({ moves, species });
  expect(writeJson({ moves, species })).toBe(fixture);
});

test("a table has a readable row for each design", () => {
  expect(writeCsv("moves", moves).split("\r\n").slice(1)).toEqual([
    "Cinder Jab,Fire Punch,,,60,95%,,1,,,,,,,,,,",
    "Éclair Storm,,fairy,special,25,never misses,5,,foes,2 to 5,1,33.3%,50%,25%,rain,misty,10%" +
      " bad-poison | 100% self spa -2 spe +1,protect | sound",
    "",
  ]);
  expect(writeCsv("species", species)).toContain(
    "Emberling,,fire,dark,70,100,60,55,60,95,12.5,Blaze | Iron Fist,yes,1 Tackle | 12 Cinder Jab",
  );
});

const clean = "Name,Type,Power,Accuracy,Recoil,Effects\nCafé Kick,fire,90,85,33.3,10% burn | self spa -1\n";
const kick = {
  name: "Café Kick",
  type: "fire",
  power: 90,
  accuracy: 0.85,
  recoil: 0.333,
  effects: [
    { chance: 0.1, status: "burn" },
    { chance: 1, self: true, stages: { spa: -1 } },
  ],
};

test.each([
  ["clean", clean],
  ["BOM and CRLF", Buffer.from(`\uFEFF${clean.replaceAll("\n", "\r\n")}`)],
  ["UTF-16 with tabs", Buffer.from(`\uFEFF${clean.replaceAll(",", "\t")}`, "utf16le")],
  ["Windows-1252", Buffer.from(clean, "latin1")],
  ["semicolons and decimal commas", clean.replaceAll(",", ";").replace("33.3", "33,3")],
  ["other case", clean.toUpperCase().replace("CAFÉ KICK", "Café Kick")],
  ["stray spaces", clean.replaceAll(",", " , ").replace("Café Kick", ' "Café  Kick"').replace("fire", '"fire"')],
  ["a title and empty rows", `My moves, v2\n\n${clean.replace("\n", "\n,,,\n\n")},,,,,\n`],
  ["percent signs", clean.replace("85,33.3", "85%,33.30 %").replace("Accuracy", "Accuracy (%)")],
  ["other words", clean.replace("10% burn", "10 % BRN").replace("spa -1", "Sp. Atk −1")],
])("a table reads the same: %s", async (_, file) => {
  expect(await readCsv(file)).toEqual({ moves: [kick], species: [], unknownColumns: [] });
});

test("a weight may have its unit, or wide digits", async () => {
  const read = await readCsv("Name;From;Weight\nA;Mew;1 200,5 kg\nB;Mew;１２");
  expect(read.species.map(({ weight }) => weight)).toEqual([1200.5, 12]);
});

test("columns that are left out are named", async () => {
  expect((await readCsv("Name,Power,Acuracy\nJab,40,90")).unknownColumns).toEqual(["Acuracy"]);
});

test.each([
  [
    'Title\n\nName,Power\n"Two\nlines",40\nJab,lots',
    "line 6, column 2: Power must be a whole number from 0 to 999, not “lots”",
  ],
  ["Name,Power,Type\nJab,40,fier", "line 2, column 3: Type must be a known type, not “fier”"],
  ["Name,Power,Drain\nJab,40,0.5", "line 2, column 3: Drain is unclear"],
  ["Name,From,Weight\nBig,Mew,1.200", "line 2, column 3: Weight (kg) is unclear"],
  ["Name,Power,Effects\nJab,40,10% burnt", "line 2, column 3: Effects cannot have “burnt”"],
  ["Name,Power\nJab,40\nJAB,50", "line 3, column 1: Name is used twice"],
  ["Name,Power\nJab,40,5", "line 2, column 3: “5” has no heading"],
  ['Name,Power\nJab,40\n"Kick,40\nSlap,1', "line 3, column 1: a quote is not closed"],
  ["Name,Power,power\nJab,40,50", "line 1, column 3: Power is there twice"],
  ["Name,HP,Type\nBlob,50,fire", "line 2: Attack is required"],
  ["Name,From\nBlob,Mew", "may be moves or species"],
  ["Name,Power\nJab,40\nTotal,40", "line 3, column 1: Name looks like a row of totals"],
  ["Jab,40", "has no headings"],
  [" \n", "is empty"],
])("%j is refused", async (file, message) => {
  await expect(readCsv(file)).rejects.toThrow(message);
});

test.each([
  ["8 MB", () => new Uint8Array(8 * 2 ** 20 + 1)],
  ["20000 lines", () => `Name,Power${"\n".repeat(8e6)}x`],
  ["200 columns", () => `Name,Power\n${",".repeat(4e6)}`],
  ["2000 moves", () => `Name,Power\n${"Jab,40\n".repeat(2001)}`],
])("a table over the limit of %s is refused", async (limit, file) => {
  await expect(readCsv(file())).rejects.toThrow(`limit of ${limit}`);
});

test.each([
  [fixture.replace('"version": 1', '"version": 2'), "is from a newer version"],
  [fixture.replace('"power":60', '"power":-1'), "moves.0.power must be a whole number"],
  [fixture.replace('"weight"', '"wieght"'), "species.0.wieght is not a known key"],
  [fixture.slice(0, 200), "is not valid JSON"],
  ["[]", "is not a workshop file"],
])("a bad JSON file is refused: %#", (file, message) => {
  expect(refusal(() => readJson(file)).message).toContain(message);
});

test("a name that looks like a formula is exported as text", async () => {
  const designs = [
    { name: "=SUM(A1)", power: 1 },
    { name: "'=SUM(A2)", power: 1 },
  ];
  const file = writeCsv("moves", designs);
  expect(file).toMatch(/\n'=SUM\(A1\),.*\r\n''=SUM\(A2\),/);
  expect((await readCsv(file)).moves).toEqual(designs);
});

const oneOf = (values) => fc.constantFrom(...values);
const slugIn = ({ all }) => oneOf(all.map(({ slug }) => slug));
const whole = (min, max) => fc.integer({ min, max });
const some = (entries, requiredKeys = []) => fc.record(entries, { requiredKeys, noNullPrototype: true });
const someOf = (keys, value) =>
  some(Object.fromEntries(keys.map((key) => [key, value]))).filter((table) => Object.keys(table).length > 0);
const name = fc
  .string({ unit: oneOf([..."ab1é火=+-@'\",; %"]), maxLength: 8 })
  .map((text) => `${text.replace(/ +/g, " ").trimStart()}x`);
const share = (steps, least = 0) => whole(least, steps).map((count) => count / steps);
const yes = fc.constant(true);
const effect = some(
  {
    chance: share(100),
    secondary: fc.boolean(),
    self: yes,
    flinch: yes,
    confuse: yes,
    status: slugIn(statuses),
    stages: someOf(stagedStats, whole(-6, 6).filter(Boolean)),
  },
  ["chance"],
);
const move = some(
  {
    name,
    from: name,
    type: slugIn(types),
    types: fc.constant([]),
    category: oneOf(categories),
    power: whole(0, 999),
    accuracy: fc.option(share(100, 1)),
    pp: whole(1, 40),
    priority: whole(-7, 5),
    target: oneOf(targets),
    flags: fc.subarray([...moveFlags]),
    hits: fc.oneof(whole(1, 10), fc.constant([2, 5])),
    criticalStage: whole(0, 4),
    recoil: share(1000),
    drain: share(1000),
    healing: share(1000),
    weather: slugIn(weathers),
    terrain: slugIn(terrains),
    effects: fc.array(effect, { maxLength: 3 }),
  },
  ["name"],
).filter((each) => (each.from || "power" in each) && !(each.type && each.types));
const oneSpecies = some(
  {
    name,
    from: name,
    baseStats: someOf(stats, whole(1, 255)),
    types: fc.uniqueArray(slugIn(types), { minLength: 1, maxLength: 2 }),
    weight: whole(1, 99_999).map((tenths) => tenths / 10),
    abilities: fc.array(name, { maxLength: 4 }),
    canEvolve: fc.boolean(),
    levelUp: fc.array(some({ move: name, level: whole(0, 100) }, ["move", "level"])),
  },
  ["name", "from"],
);

test.each([
  ["moves", move],
  ["species", oneSpecies],
])("any %s come back unchanged from CSV and from JSON", async (kind, design) => {
  const list = fc
    .array(design, { maxLength: 4 })
    .map((all) => all.map((each, index) => ({ ...each, name: `${each.name}${index}` })));
  const roundTrip = fc.asyncProperty(list, async (designs) => {
    expect((await readCsv(Buffer.from(writeCsv(kind, designs))))[kind]).toEqual(designs);
    expect(readJson(writeJson({ [kind]: designs }))[kind]).toEqual(designs);
  });
  await fc.assert(roundTrip, { numRuns: 500 });
});
