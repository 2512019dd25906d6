import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test } from "vitest";
import { emberMod } from "../tuxemon/mod-fixtures.js";
import { command, scratchFolder, tuxcalc, writeZip } from "./support.js";

const scratch = scratchFolder();
const ember = writeZip(join(scratch, "ember.zip"), emberMod);
const json = (...parts) => JSON.parse(tuxcalc(...parts, "--json").stdout);
const csv = (...parts) => tuxcalc("table", ...parts, "--format csv").stdout.split("\r\n");

// The design's worked examples: H, and E on E at level 50 with power 25% and divisor 20.
const hunter = "memnomnom a.warm=peppy a.cold=soft a.experience.melee=10 --rules tuxemon-design";
const evenMatch = "custom custom custom --level 50 damageDivisor=20 --rules tuxemon-design";

test("stats gives the worked example, to read and as JSON", () => {
  expect(json("stats", hunter).stats).toEqual({ hp: 72, melee: 154, armour: 43, ranged: 48, dodge: 144, speed: 132 });
  const { stdout } = tuxcalc("stats", hunter);
  expect(stdout).toMatch(/HP +Melee +Armour +Ranged +Dodge +Speed\n +72 +154 +43 +48 +144 +132\n/);
  expect(stdout).toMatch(/Notes\n.*mapped from the game/);
});

test("attack gives the worked example, and its link gives the same answer", () => {
  const result = json("attack", evenMatch);
  expect(result).toMatchObject({ min: 80, max: 108, critical: { min: 120, max: 162 } });
  expect(result.knockout).toEqual([0, expect.closeTo(0.165773919753, 11), 1]);
  expect(json("attack --link", `https://calc.example/path/?x=1${result.link}`)).toEqual(result);
  expect(json("attack --link", result.link, "damageDivisor=1")).toMatchObject({ min: 1594, max: 2156 });
  expect(tuxcalc("attack", evenMatch).stdout).toMatch(/Critical +120–162\n.*Down in 2 +16\.6%.*Link: #rules=/s);
});

test("a key overrides --level, which overrides the link", () => {
  const { text } = json("attack --link #a.level=5&b.level=6 --level 30 B.Level=40");
  expect(text).toMatch(/^Lv 30 Memnomnom, .* on Lv 40 Spighter/);
});

test("a faster monster whose one move cannot miss a foe on 1 HP wins on the first turn", () => {
  const duel = "duel memnomnom spighter a.moves=ram a.stats.speed=999 b.moves=ram b.hp=1";
  expect(json(duel)).toMatchObject({ win: 1, lose: 0, turns: [1], link: expect.stringContaining("view=duel") });
  expect(tuxcalc(duel).stdout).toMatch(/Memnomnom \(a\) wins +100%/);
});

test("tables hold a mod's figures", () => {
  const mod = ["--mod", ember];
  // Each stat is the shape's figure × (level + 7).
  expect(csv("species --level 3", mod)).toContain("Cindermole,Ash,3,70,80,90,40,30,50,");
  expect(csv("growth cindermole", mod)[93]).toBe("93,700,800,900,400,300,500");
  expect(csv("moves", mod)).toContain("Soot Puff,Ash,ranged,1.5,90,50,2,2");
  // 80 Melee × 10 × 1.5 ÷ 90 Armour is 13, and six of them take 70 HP.
  expect(csv("sweep cindermole ram --level 3", mod)).toContain("Cindermole,3,70,13,13,6,100,");
  const chart = csv("types", mod).map((row) => row.split(","));
  expect(chart.find(([name]) => name === "Ash")[chart[0].indexOf("Wood")]).toBe("2");
});

test("a table is wikitext by default, with what holds for all of it on stderr", () => {
  const { stdout, stderr } = tuxcalc("table growth", hunter);
  expect(stdout).toMatch(/^\{\| class="wikitable sortable"\n! Level !! HP.*\|\}\n$/s);
  expect(stdout).toContain("| 20 || 72 || 154 || 43 || 48 || 144 || 132\n");
  expect(stderr).toContain("mapped from the game");
  expect(tuxcalc("table species").stdout).toMatch(/!! Notes\n.*\| Altie .*another 2026 revision/s);
});

test.each([
  ["stats", "<species> is missing"],
  ["stats memnom", "<species> must be a known species, not “memnom”; the nearest are Memnomnom"],
  ["stats memnomnom spighter", "“spighter” is one word too many"],
  ["stats memnomnom --level 0", "--level must be a whole number from 1 to 100"],
  ["stats memnomnom a.levle=3", "“a.levle” is not a known key; the nearest are a.level"],
  ["stats memnomnom a.level=", "a.level needs a value"],
  ["stats memnomnom a.level=3 a.level=4", "a.level is given twice"],
  ["stats memnomnom b.level=3", "b.level has no bearing"],
  ["stats memnomnom --rules chess", "--rules must be"],
  ["stats memnomnom --mod nowhere", "--mod nowhere does not exist"],
  ["stats --link https://calc.example/", "--link must hold a scenario"],
  ["stats --link #a.level=0", "a.level in --link must be"],
  ["duel memnomnom spighter assume.hit=true", "assume.hit has no bearing"],
  ["table sweep memnomnom ram b.hp=189", /for \w+, b\.hp must be/],
  ["table moves --format pdf", "--format"],
  ["table nothing", "unknown command"],
])("%s is refused", (line, message) => {
  const { status, stdout, stderr } = tuxcalc(line);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
});

test("what a command leaves out of a link or a mod is said", () => {
  const { status, stderr } = tuxcalc("stats --link #view=duel&b=rockitten");
  expect([status, stderr]).toEqual([0, "tuxcalc: this command does not use b of --link\n"]);
  const flawed = writeZip(join(scratch, "flawed.zip"), { ...emberMod, "ember/db/technique/x.yaml": "slug: x" });
  expect(tuxcalc("stats cindermole --mod", [flawed]).stderr).toContain("skipped or not modelled");
});

test("control characters in a mod's names are not printed", () => {
  const names = 'msgid "cindermole"\nmsgstr "Cin\u001b[2J\u009bder"\n';
  const mod = writeZip(join(scratch, "e\u001b.zip"), { ...emberMod, "ember/l18n/en_US/LC_MESSAGES/base.po": names });
  for (const line of ["stats cindermole", "stats cindermole --json", "table species", "stats cinder"]) {
    const { stdout, stderr } = tuxcalc(line, ["--mod", mod]);
    expect(stdout + stderr).toMatch(/Cin.+der/);
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  }
});

test("a closed pipe is no failure", async () => {
  const child = spawn(process.execPath, [command, "table", "moves"]);
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect([status, errors.join("")]).toEqual([0, ""]);
});

test.each(["stats", "attack", "duel", "challenge", "table"])("the examples of %s --help run", (name) => {
  const examples = tuxcalc(name, "--help").stdout.match(/(?<=^ {2}tuxcalc ).*/gm);
  for (const example of examples) {
    const args = example.replaceAll("'", "").split(" ");
    const { status } = tuxcalc(args.map((word) => (word === "my-mod.zip" ? ember : word)));
    expect([example, status]).toEqual([example, 0]);
  }
});
