import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { isBeingPackaged } from "../../scripts/lib/packages.mjs";
import { scratchFolder, startServer } from "./cli/support.js";

const project = scratchFolder();
const installed = join(project, "node_modules", "tuxcalc");

// Without the settings of the npm that runs these tests.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
const run = (program, args, cwd = project) => execFileSync(program, args, { cwd, env, encoding: "utf8" });
const npm = (args, cwd) => run("npm", [...args, "--offline", "--loglevel=error", `--cache=${project}/cache`], cwd);

const program = `
import { InputError, load } from "tuxcalc";

const rules = await load("tuxemon-design", { damageDivisor: 20 });
const stars = { hp: 3, melee: 3, armour: 3, ranged: 3, dodge: 3, speed: 3 };
const even = { species: { stars }, level: 50 };
const { min, max } = rules.attack({ attacker: even, defender: even, move: { range: "melee", power: 0.25 } });
console.log(min, max, InputError.name);
`;

beforeAll(() => {
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  npm(["pack", "--ignore-scripts", "--pack-destination", project], ".");
  const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));
  npm(["install", "--no-audit", `./${tarball}`]);
}, 120_000);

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
  writeFileSync(join(project, "main.ts"), `${program}// @ts-expect-error\nrules.stats(even).mana;\n`);
  const compilerOptions = { module, moduleResolution, target: "es2022", strict: true, skipLibCheck: false, types: [] };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.ts"] }));
  const tsc = spawnSync(resolve("node_modules/.bin/tsc"), ["--noEmit", "-p", project], { encoding: "utf8" });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});

test("prepare builds for a pack or another project's install, but not for a contributor's", () => {
  const builds = (npm_command, npm_config_local_prefix, more) =>
    isBeingPackaged({ npm_command, npm_config_local_prefix, ...more });
  expect([builds("pack", "."), builds("install", project), builds("ci", project)]).toEqual([true, true, true]);
  expect([builds("install", "."), builds("ci", ".")]).toEqual([false, false]);
  expect(builds("pack", ".", { npm_config_ignore_scripts: "true" })).toBe(false);
});
