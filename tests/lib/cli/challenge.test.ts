import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { journey, pebble, saveOf } from "../../fixtures/saves.js";
import { emberMod } from "../tuxemon/mod-fixtures.js";
import { scratchFolder, tuxcalc, writeZip } from "./support.js";

const rules = await load("tuxemon");
const folder = scratchFolder();
const json = (...parts) => JSON.parse(tuxcalc(...parts, "--effort 0.001 --json").stdout);

test("words and flags ask what the API is asked, and the link asks it again", () => {
  const { link, ...result } = json("challenge marion rockitten:7 nut --level 5 --bag potion:2 --lead nut");
  const party = [
    { species: "rockitten", level: 7 },
    { species: "nut", level: 5 },
  ];
  const input = { party, trainer: "marion", bag: { potion: 2 }, lead: 1, effort: 0.001, whatIfs: true };
  expect(result).toEqual(rules.challenge(input));
  expect(json("challenge --link", link)).toEqual({ ...result, link });
});

test("it prints the chance, the plan, the leads, this turn, the what-ifs and the notes", () => {
  const { stdout } = tuxcalc("challenge billie rockitten:50 nut:50 --effort 0.001");
  expect(stdout).toMatch(
    /Billie’s Lv 5 Budaye.*\nPlan\n {2}Lead with .*Who leads.*This turn.*\nWhat if\n.*other fights.*\nNotes\n.*Link: #/s,
  );
});

test("a save gives the party, with those that have fainted", () => {
  const save = join(folder, "slot1.save");
  writeFileSync(save, saveOf([{ ...pebble, slug: "nut", current_hp: 0, status: [{ slug: "faint" }] }, pebble]));
  const { text, lead, whatIfs } = json("challenge marion --no-what-ifs --save", [save]);
  expect(text).toMatch(/Lv 13 Nut \(fainted\) and Lv 13 Rockitten \(.*97 HP left/);
  expect([lead.member, whatIfs]).toEqual([1, undefined]);
});

test("a save gives the bag, the next fight and its variant", () => {
  const save = join(folder, "journey.save");
  writeFileSync(save, saveOf([pebble], {}, journey));
  const linkOf = (words) => json(`challenge ${words} --no-what-ifs --save`, [save]).link;
  expect(linkOf("--goal win")).toMatch(/(?=.*trainer=spyder_route2_)(?=.*bag=potion:3(&|$))/);
  expect(linkOf("billie --bag revive")).toMatch(/(?=.*trainer=spyder_route2_billie_dollfin)(?=.*bag=revive)/);
  const { stdout } = tuxcalc("challenge --list route2 --save", [save]);
  expect(stdout).toContain("Marion");
  expect(stdout).not.toMatch(/Roddick|billie_budaye/);
});

test("a mod's species can be caught", () => {
  const mod = writeZip(join(folder, "ember.zip"), emberMod);
  const { text } = json("challenge --wild cindermole:4 nut:4 --goal catch --bag tuxeball --no-what-ifs --mod", [mod]);
  expect(text).toContain("catches a wild Lv 4 Cindermole");
});

test("--list gives the places in story order, with every variant", () => {
  const { stdout } = tuxcalc("challenge --list");
  expect(stdout).toMatch(/^Paper Town\n.*\nRoute 2 \(Spyder\)\n.*spyder_route2_billie_dollfin.*double battle/ms);
  expect(tuxcalc("challenge --list marion").stdout).toBe(
    "Route 2 (Spyder)\n  Marion (spyder_route2_marion): Aardorn 7, Aardorn 7\n",
  );
});

test.for([
  ["challenge", "<trainer> is missing"],
  ["challenge marion", "[member...] is missing"],
  ["challenge cleo nut", "Cleo fights a double battle"],
  ["challenge marion nut:200", "member 1’s level must be"],
  ["challenge marion nut:2:3", "such as rockitten:12"],
  ["challenge marion nut --lead tux", "--lead must be"],
  ["challenge marion nut --bag potoin", "--bag (item 1) must be"],
  ["challenge marion nut --effort 2", "--effort must be"],
  ["challenge marion nut a.level=3", "a.level has no bearing"],
  ["challenge marion --save no-such-file", "--save no-such-file is not a file"],
  ["challenge marion --save package.json", "--save file"],
  ["challenge --list zzz", "--list finds no place or trainer"],
  ["duel nut nut --foe-bench tux,zzz", "--foe-bench (item 2) species must be"],
  ["duel gible gible --rules pokemon --bench gible", "--bench does not apply to pokemon"],
])("%s is refused", ([line, message]) => {
  const { status, stderr, stdout } = tuxcalc(line);
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining(message)]);
});

test("duel takes best play and a bench, and says what its link lacks", () => {
  const duel = "duel nut aardorn --level 3 a.moves=ram a.hp=1 a.stats.speed=1 b.moves=ram b.hp=1 policy.a=best";
  expect(json(duel).win).toBe(0);
  const { stdout } = tuxcalc(duel, "--bench rockitten:50 --effort 0.001");
  expect(stdout).toMatch(
    /Nut’s party \(a\) wins +100%.*This turn, for a.*Switch to Rockitten.*does not carry a bench/s,
  );
});
