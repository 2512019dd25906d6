import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./cli/support.js";

const clone = scratchFolder();
const git = (...args) => execFileSync("git", args, { cwd: clone });

test("a clone with core.autocrlf=true has the bytes that were committed, and passes lint", () => {
  git("clone", "--quiet", "--config", "core.autocrlf=true", resolve("."), ".");
  const files = String(git("ls-files", "--eol")).trim().split("\n");
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((line) => !/^i\/(\S+) +w\/\1 /.test(line))).toEqual([]);

  const fixture = "tests/fixtures/compatibility/workshop-moves.csv";
  expect(readFileSync(join(clone, fixture), "latin1")).toContain("\r\n");
  expect(readFileSync(join(clone, fixture))).toEqual(git("cat-file", "blob", `HEAD:${fixture}`));
  execFileSync(resolve("node_modules/.bin/biome"), ["ci", "--error-on-warnings"], { cwd: clone, stdio: "pipe" });
});
