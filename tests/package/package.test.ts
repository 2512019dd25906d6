import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, inject, test } from "vitest";
import { isBeingPackaged } from "../../scripts/lib/packages.mjs";
import { startServer } from "../lib/cli/support.js";
import { env } from "./support.js";

const project = inject("project");
const installed = join(project, "node_modules", "tuxcalc");

const run = (program, args) => execFileSync(program, args, { cwd: project, env, encoding: "utf8" });

const program = `
import { InputError, load } from "tuxcalc";

const rules = await load("tuxemon-design", { damageDivisor: 20 });
const stars = { hp: 3, melee: 3, armour: 3, ranged: 3, dodge: 3, speed: 3 };
const even = { species: { stars }, level: 50 };
const { min, max } = rules.attack({ attacker: even, defender: even, move: { range: "melee", power: 0.25 } });
console.log(min, max, InputError.name);
`;

const onlyTyped = `
// @ts-expect-error
rules.stats(even).mana;
await load("go", { wasm: "/wasm/" });
await load("pokemon", { generation: 5, wasm: (file) => new URL(file, "https://example.org") });
// @ts-expect-error
await load("pokemon", { generaton: 5, wasm: "/wasm/" });
await import("tuxcalc/embed");
await document.querySelector("tux-calc")?.start();
`;

test("it installs alone, with the licences of what it bundles", () => {
  expect(readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["tuxcalc"]);
  for (const file of ["dist/NOTICES.txt", "dist/site/NOTICES.txt"]) {
    const notices = readFileSync(join(installed, file), "utf8");
    for (const name of ["preact", "@preact/signals-core", "valibot", "commander", "yaml", "Emscripten"])
      expect(notices).toContain(`=\n${name}`);
  }
});

test("the API and the command give the design's worked example", () => {
  writeFileSync(join(project, "main.js"), program);
  expect(run(process.execPath, ["main.js"])).toBe("80 108 InputError\n");
  const args = "attack custom custom custom --level 50 damageDivisor=20 --rules tuxemon-design".split(" ");
  expect(run(join(project, "node_modules/.bin/tuxcalc"), args)).toContain("80–108");
});

test("the command serves the site and the embed that the package exports", async () => {
  const site = await startServer(join(project, "node_modules/.bin/tuxcalc"));
  for (const [name, path] of [
    ["tuxcalc/embed", "embed.js"],
    ["tuxcalc/site/index.html", ""],
  ]) {
    const file = run(process.execPath, ["-p", `require.resolve("${name}")`]).trim();
    expect(await (await fetch(site + path)).text()).toBe(readFileSync(file, "utf8"));
  }
});

test.each([
  ["nodenext", "nodenext"],
  ["bundler", "preserve"],
])("its types resolve under %s", (moduleResolution, module) => {
  writeFileSync(join(project, "main.ts"), program + onlyTyped);
  const compilerOptions = { module, moduleResolution, target: "es2022", strict: true, skipLibCheck: false, types: [] };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.ts"] }));
  const tsc = spawnSync(resolve("node_modules/.bin/tsc"), ["--noEmit", "-p", project], { encoding: "utf8" });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});

test("publint finds nothing", () => {
  expect(run(resolve("node_modules/.bin/publint"), ["run", inject("tarball"), "--strict"])).toContain("All good!");
});

test("Are The Types Wrong finds nothing", () => {
  expect(() => run(resolve("node_modules/.bin/attw"), [inject("tarball"), "--profile", "esm-only"])).not.toThrow();
});

test("the library has nothing that ties it to a bundler, to Node or to where its files are", () => {
  const folder = join(installed, "dist/lib");
  const scripts = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".js"));
  const tie = /__vite|import\.meta|["'`]node:/;
  expect(scripts.length).toBeGreaterThan(10);
  expect(scripts.filter((file) => tie.test(readFileSync(join(folder, file), "utf8")))).toEqual([]);
});

test("prepare builds for a pack or another project's install, but not for a contributor's", () => {
  const builds = (npm_command, npm_config_local_prefix, more) =>
    isBeingPackaged({ npm_command, npm_config_local_prefix, ...more });
  expect([builds("pack", "."), builds("install", project), builds("ci", project)]).toEqual([true, true, true]);
  expect([builds("install", "."), builds("ci", ".")]).toEqual([false, false]);
  expect(builds("pack", ".", { npm_config_ignore_scripts: "true" })).toBe(false);
});
