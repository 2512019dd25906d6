import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, tuxcalc } from "./support.js";

const scratch = scratchFolder();
const json = (...parts) => JSON.parse(tuxcalc(...parts, "--json").stdout);
const csv = (...parts) => tuxcalc("table", ...parts, "--format csv").stdout.split("\r\n");
const team = "@tests/fixtures/showdown-team.txt";

function setFile(name, text) {
  writeFileSync(join(scratch, name), text);
  return [`@${join(scratch, name)}`];
}

test("attack shows the rolls, and the quoted odds beside the true ones", () => {
  const quake = "attack garchomp snorlax earthquake a.evs.atk=252 a.nature=adamant b.item=sitrus-berry --rules pokemon";
  const { stdout } = tuxcalc(quake);
  // Base damage is 201; each roll is ⌊201 × r / 100⌋ × 1.5.
  expect(stdout).toMatch(/Rolls +255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 301\n/);
  expect(stdout).toMatch(/Down in 2 +24\.3% +quoted: 17\.6%\n/);
});

test("a flag, a key and a link each load their generation", () => {
  const draco = "a.evs.spa=252 a.nature=modest a.item=choice-specs b.evs.hp=248 b.evs.spd=208 b.nature=calm";
  const result = json("attack kingdra mantine draco-meteor --rules pokemon --generation 7", draco);
  expect(result).toMatchObject({ min: 165, max: 195, link: expect.stringContaining("generation=7") });
  expect(json("attack --link", result.link)).toEqual(result);
  const knockOff = (...parts) => csv("moves --rules pokemon", ...parts).find((row) => row.startsWith("Knock Off,"));
  expect(knockOff("generation=5")).toBe("Knock Off,Dark,Physical,20,100,20,0,1");
  expect(knockOff("--link #generation=5 --generation 6")).toBe("Knock Off,Dark,Physical,65,100,20,0,1");
});

test("stats, tables and duels", () => {
  expect(json("stats gardevoir a.evs.spe=252 a.nature=timid --rules pokemon --generation 6").stats.spe).toBe(284);
  expect(csv("growth shedinja --rules openmon")[100]).toMatch(/^100,1,/);
  expect(csv("species --rules pokemon")).toContainEqual(expect.stringMatching(/^Mew,Psychic,100,341,236,/));
  expect(csv("types --rules pokemon --generation 5")[0]).toMatch(/Dark,Steel$/);
  expect(csv("sweep mew earthquake --rules pokemon --generation 5")).toContainEqual(
    expect.stringMatching(/^Pidgey,100,221,0,0,,/),
  );
  for (const rules of ["pokemon", "openmon"]) {
    expect(json("duel mew snorlax a.moves=swift b.hp=1 --rules", rules)).toMatchObject({ win: 1, turns: [1] });
  }
});

test("a set file gives a monster, over the link's keys and under typed ones", () => {
  const dragalge = setFile(
    "dragalge#1.txt",
    "Dragalge @ Choice Specs\nAbility: Adaptability\nEVs: 252 SpA\nModest Nature\n- Draco Meteor",
  );
  const draco = (...parts) => json("attack", dragalge, "mew --rules pokemon", ...parts);
  expect(draco()).toMatchObject({ min: 382, max: 450 });
  expect(draco("--link #a.tera=poison&a.item=leftovers")).toMatchObject({ min: 382, max: 450 });
  expect(draco("a.tera=dragon")).toMatchObject({ min: 430, max: 506 });
  expect(json("attack --link", draco().link)).toEqual(draco());
});

test("one set of a team is picked by number, nickname or species", () => {
  const names = ["2", "chompy", "gastrodon"].map((choice) => json(`stats ${team}#${choice} --rules pokemon`).name);
  expect(names).toEqual(["Calyrex-Ice", "Garchomp", "Gastrodon"]);
  expect(tuxcalc(`stats ${team}#1 --rules openmon`).stderr).toMatch(/line 3: Tera Type Steel .* no effect in OpenMon/);
});

test.each([
  [[`stats ${team} --rules pokemon`], /holds 3 sets; pick one .*#1/],
  [[`stats ${team}#mew --rules pokemon`], /has no set “mew”; use Garchomp, Calyrex-Ice or Gastrodon/],
  [[`stats ${team}#1`], /needs --rules pokemon or openmon/],
  [["stats @absent.txt --rules pokemon"], /“absent.txt” does not exist/],
  [["stats --rules pokemon", setFile("typo.txt", "\nMew @ Leftovres")], /typo.txt: Line 2: .*nearest are Leftovers/],
  [["stats --link", `#rules=pokemon&a=${team}`], /a in --link must be a known species/],
  [["stats mew --rules pokemon --generation 0"], /--generation .* 1, 2 and 3/],
  [["stats mew --rules openmon --generation 7"], /--generation does not apply to openmon/],
  [["stats toxapex --rules pokemon --generation 6"], /Toxapex is not in generation 6/],
])("%j is refused", (parts, message) => {
  expect(tuxcalc(...parts)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
});

test.each([
  // Level 100 Mew has 298 Attack and Defense with full training, and 236 with none: ⌊42 × 80 / 50⌋ + 2 = 69.
  // Generations 1 and 2 roll from 217/255, and the later two from 85%.
  [1, 403],
  [2, 403],
  [3, 341],
  [4, 341],
])("generation %i attacks, gives stats and duels", (generation, hp) => {
  const flags = `--rules pokemon --generation ${generation}`;
  const result = json("attack mew mew strength", flags);
  expect(result).toMatchObject({
    min: 58,
    max: 69,
    maxHp: hp,
    link: expect.stringContaining(`generation=${generation}`),
  });
  expect(json("attack --link", result.link)).toEqual(result);
  expect(json("stats mew", flags).stats.hp).toBe(hp);
  expect(json("duel mew snorlax a.moves=swift b.moves=splash b.hp=1", flags)).toMatchObject({ win: 1, turns: [1] });
});

test("the tables of generations 1 to 4 are their own", () => {
  const bite = (generation) =>
    csv(`moves --rules pokemon --generation ${generation}`).find((row) => /^Bite,/.test(row));
  expect([1, 3, 4].map((generation) => bite(generation).split(",").slice(1, 3))).toEqual([
    ["Normal", "Physical"],
    ["Dark", "Special"],
    ["Dark", "Physical"],
  ]);
  expect(csv("types --rules pokemon --generation 1")[0]).not.toMatch(/Dark|Steel/);
  expect(csv("species --rules pokemon --generation 1").filter(Boolean)).toHaveLength(1 + 151);
  expect(tuxcalc("stats mew a.item=leftovers --rules pokemon --generation 1").stderr).toMatch(/not in generation 1/);
});
