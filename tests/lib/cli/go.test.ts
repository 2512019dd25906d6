import { expect, test } from "vitest";
import { tuxcalc } from "./support.js";

const json = (line) => JSON.parse(tuxcalc(line, "--json").stdout);

test("stats gives CP, the price of powering up, and a link that gives the same again", () => {
  const { stdout } = tuxcalc("stats mewtwo --rules go --level 40");
  expect(stdout).toMatch(/248\.9 +155\.7 +180 +4178/);
  expect(stdout).toContain("250,000 stardust, 0 candy, 296 XL candy");
  const { stats, link } = json("stats mewtwo --rules=go --level 20");
  expect(stats.cp).toBe(2387);
  expect(json(`stats --link ${link}`).stats).toEqual(stats);
});

test("attack takes a type and a power", () => {
  expect(tuxcalc("attack mewtwo machamp psychic 95 --rules go").stdout).toContain("166, against 175 of 175 HP");
  expect(json("attack mewtwo machamp move.power=90 field.trainerBattle=true --rules go").max).toBe(204);
});

test("attack takes a move's name, but a type's word is the type", () => {
  const line = "attack swampert talonflame hydro-cannon --rules go a.level=17.5 b.level=21 field.trainerBattle=true";
  expect(tuxcalc(line).stdout).toMatch(/120, against 123 .*5-4-5 of Mud Shot.*Hydro Cannon \(Elite\)/s);
  expect(json("attack mewtwo machamp psychic --rules go").move.name).toBe("Psychic 50");
});

test("rank gives the published ranks", () => {
  expect(tuxcalc("rank azumarill 0 15 15").stdout).toContain("rank 1 of 4096, at level 45.5 with 1499 CP");
  expect(json("rank beheeyem 1 4 12 cpCap=2500 --rules go")).toMatchObject({ rank: 745, level: 40, cp: 2489 });
});

test("ivs lists the fits", () => {
  expect(tuxcalc("ivs lunala 2310 seen.origin=raid --level 20").stdout).toMatch(/: 1 fit\n.*15\/15\/15 +20/s);
  expect(json("ivs azumarill 1499 196").fits).toContainEqual(
    expect.objectContaining({ level: 45.5, ivs: { attack: 0, defense: 15, stamina: 15 } }),
  );
});

test.each([
  ["stats mewtwo --rules go --level 20.2", "--level must be a number from 1 to 55, in steps of 0.5"],
  ["stats mewtwo --rules go cpCap=500", "cpCap has no bearing"],
  ["rank mewtwo --rules pokemon", "--rules must be go"],
  ["rank mewtwo 0 0 0 ivFloor=10", "ivs.attack must be"],
  ["ivs mewtwo", "<cp> is missing"],
])("%s is refused", (line, message) => {
  expect(tuxcalc(line)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});
