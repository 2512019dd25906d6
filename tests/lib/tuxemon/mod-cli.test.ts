import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { emberMod } from "./mod-fixtures.js";

const scratch = mkdtempSync(join(tmpdir(), "tuxcalc-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const tuxcalc = (...args) => spawnSync(process.execPath, ["dist/cli/tuxcalc.js", ...args], { encoding: "utf8" });

test("import --out writes the data files, changed only by the mod's records", () => {
  for (const [path, text] of Object.entries(emberMod)) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), text);
  }
  const out = join(scratch, "out");
  const { status, stdout } = tuxcalc("import", join(scratch, "ember"), "--out", out, "--revision", "abc123");
  expect([status, stdout]).toEqual([0, expect.stringContaining("species: 1 new, 0 replaced")]);
  expect(JSON.parse(readFileSync(join(out, "about.json"), "utf8"))).toEqual({ revision: "abc123" });

  const recordsIn = (...path) => readFileSync(join(...path), "utf8").split(/,?\r?\n/);
  for (const file of readdirSync("data/tuxemon").filter((name) => /s\.json$/.test(name))) {
    const kept = recordsIn(out, file).filter(
      (line) => !/^\{"slug":"(cindermole|soot_puff|ash|burrower|smoky|sooty)"/.test(line),
    );
    expect(kept).toEqual(recordsIn("data/tuxemon", file));
  }
  for (const file of readdirSync("data/tuxemon/world")) {
    const kept = recordsIn(out, "world", file).filter((line) => !line.includes("cindermole"));
    expect(kept).toEqual(recordsIn("data/tuxemon/world", file));
  }
});

test("a failed import says why on stderr and writes nothing", () => {
  const out = join(scratch, "never");
  const { status, stdout, stderr } = tuxcalc("import", "package.json", "--out", out);
  expect([status, stdout, existsSync(out)]).toEqual([1, "", false]);
  expect(stderr).toContain("package.json is not a zip");
});
