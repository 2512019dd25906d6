import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tuxcalc } from "./support.js";

const swampert = "a.level=17.5 a.moves=mud-shot,hydro-cannon a.shields=0 policy.a=at-once policy.b=at-once";

test("duel fights the sheet's first example", () => {
  const { stdout } = tuxcalc(`duel swampert talonflame --rules go ${swampert} b.level=21 b.moves=incinerate,fly`);
  expect(stdout).toContain("You win, rating 578");
  expect(stdout).toMatch(/10 +5 × Mud Shot, 2 × Incinerate +112\/45 +113\/40/);
  expect(stdout).toContain("levels=own");
});

test("matchups reads a list, and names a line that is wrong", () => {
  const file = join(mkdtempSync(join(tmpdir(), "tuxcalc-")), "foes.txt");
  writeFileSync(file, "Talonflame, Incinerate, Fly, 15/15/15, Lv 21\n");
  const { stdout } = tuxcalc(`matchups swampert ${swampert} --format csv --list`, file);
  expect(stdout).toMatch(/^Talonflame,"Incinerate, Fly",15\/15\/15,21,\d+,Win,100,578,/m);
  writeFileSync(file, "Talonflame\nTalonflam\n");
  expect(tuxcalc("matchups swampert --list", file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--list: Line 2"),
  });
});
