import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { installCommand } from "../../scripts/lib/toolchain.mjs";

const cache = mkdtempSync(join(tmpdir(), "tuxcalc-"));
vi.stubEnv("TUXCALC_CACHE", cache);

test.each(["micromamba", "mamba", "conda", "pixi"])("%s alone can create the toolchain", (manager) => {
  const { program, args } = installCommand("/prefix", (name) => name === manager);
  expect(program).toBe(manager);
  expect(args.join(" ")).toContain("-p /prefix");
  expect(readFileSync(args[args.indexOf("-f") + 1], "utf8")).toContain("emscripten=");
});

test("on Windows, a task says at once to use WSL", () => {
  const windows = 'data:text/javascript,Object.defineProperty(process, "platform", { value: "win32" })';
  const args = ["--import", windows, "scripts/run.mjs", "start"];
  const { status, stderr } = spawnSync(process.execPath, args, { env: { PATH: cache }, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr.trim()).toMatch(/^On Windows, Tuxcalc builds in WSL/);
});

test("with no toolchain, two lines say how to get one", () => {
  const env = { PATH: cache, TUXCALC_CACHE: cache };
  const { status, stderr } = spawnSync(process.execPath, ["scripts/run.mjs", "build"], { env, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([
    expect.stringContaining("needs micromamba"),
    expect.stringContaining("Get it"),
  ]);
});
