// Every npm script comes through here: `node scripts/run.mjs TASK [ARGUMENT...]`. It uses Node's own modules only,
// so that it can do the set-up on a fresh clone.
import { ensureChromium } from "./lib/chromium.mjs";
import { buildNative, buildWasm, formatCpp, fuzzCore, testAgreement, testNative, tidyCpp } from "./lib/cpp.mjs";
import { writeDeclarations } from "./lib/declarations.mjs";
import { writeNotices } from "./lib/notices.mjs";
import { installPackages, isBeingPackaged, runPackage } from "./lib/packages.mjs";
import { changedFiles, quickPlan } from "./lib/quick-plan.mjs";
import { run, say, TaskError } from "./lib/shell.mjs";
import { refuseWindows, runInToolchain, toolchain } from "./lib/toolchain.mjs";

const vite = (...args) => runPackage("vite", "vite", args);
const biome = (...args) => runPackage("@biomejs/biome", "biome", args);
const tsc = (...args) => runPackage("typescript", "tsc", args);

async function checkTypes() {
  await tsc("-p", "tsconfig.json");
  writeDeclarations();
}

const tasks = {
  async start(args) {
    await tasks.build();
    await vite("preview", "--mode", "site", ...(process.stdout.isTTY ? ["--open"] : []), ...args);
  },

  async dev(args) {
    await tasks.wasm([]);
    await vite("--mode", "site", ...args);
  },

  async build() {
    await tasks.wasm([]);
    await tasks.web([]);
  },

  async wasm(targets) {
    await toolchain();
    await installPackages();
    await buildWasm(targets);
  },

  async web(only) {
    say("Building the site and the package");
    if (only.length === 0) await checkTypes();
    for (const mode of only.length > 0 ? only : ["site", "embed", "lib", "cli"])
      await vite("build", "--mode", mode, "--logLevel", "warn");
    if (only.length === 0 || only.includes("site")) await writeNotices();
  },

  async prepare() {
    if (isBeingPackaged()) await tasks.build();
  },

  async test() {
    await tasks.build();
    await tasks.lint();
    await testNative();
    await testAgreement();
    await fuzzCore();
    await tasks["test:lib"]([]);
    await tasks["test:package"]([]);
    await tasks["test:browser"]([]);
    await tidyCpp();
    say("Everything passed");
  },

  /** The checks that bear on what changed: since the commit given, or else since the last. */
  async "test:quick"([since]) {
    const changed = await changedFiles(since);
    const { core, builds, lib, browser } = quickPlan(changed);
    await tasks.wasm([]);
    await checkTypes();
    await tasks.lint();
    for (const name of core) await tasks["test:core"]([name]);
    if (builds.length > 0) await tasks.web(builds);
    if (lib.length > 0) await tasks["test:lib"](["--reporter=dot", ...lib]);
    if (browser.length > 0) await tasks["test:browser"](["--reporter=dot", ...browser]);
    say(`The quick checks passed in ${Math.round(process.uptime())} s. Changed files: ${changed.length}`);
  },

  async lint() {
    say("Checking format and lint");
    await formatCpp({ check: true });
    await biome("ci", "--error-on-warnings");
  },

  async format() {
    await installPackages();
    await formatCpp({ check: false });
    await biome("check", "--write");
  },

  tidy: (folders) => tidyCpp(folders.length > 0 ? folders : undefined),

  /** With a folder of tests/core, such as `odds`, runs that program alone and hands Catch2 the other arguments. */
  async "test:core"([name, ...filters]) {
    if (!name) return testNative();
    await buildNative([`${name}_tests`]);
    await run(`build/native/tests/core/${name}_tests`, filters);
  },

  "test:agreement": testAgreement,

  "fuzz:core": ([seconds]) => fuzzCore(seconds),

  /** Gives each of the properties in tests/lib/fuzz that long, from a fresh seed. `test:lib` has the short run. */
  async "fuzz:lib"([seconds = "10", ...args]) {
    if (!(Number(seconds) > 0)) throw new TaskError("Give a number of seconds.");
    process.env.FUZZ_SECONDS = seconds;
    await tasks["test:lib"](["tests/lib/fuzz", ...args]);
  },

  async fuzz([seconds = "10"]) {
    await tasks.wasm([]);
    await fuzzCore(seconds);
    await tasks["fuzz:lib"]([seconds]);
  },

  async "test:lib"(args) {
    say("Testing the API");
    await runPackage("vitest", "vitest", ["run", ...args]);
  },

  /** Packs what is built, installs it outside the checkout, and builds and runs apps on it. */
  async "test:package"(args) {
    await ensureChromium();
    say("Testing the package");
    await runPackage("vitest", "vitest", ["run", "--mode", "packed", ...args]);
  },

  /** The whole comparison with @smogon/calc, of which `test:lib` runs a share. */
  async "test:oracle"() {
    process.env.ORACLE_CASES ??= "100000";
    await tasks.wasm([]);
    await tasks["test:lib"](["pokemon/oracle", "pokemon/early/oracle"]);
  },

  /** Every ability, item and move of Pokémon against @pkmn/sim, of which `test:lib` runs a share. */
  async "test:census"(args) {
    process.env.CENSUS = "whole";
    await tasks.wasm([]);
    await tasks["test:lib"](["pokemon/census", ...args]);
  },

  /** Lists the duels between real Pokémon sets whose win rate in @pkmn/sim is outside our odds. */
  async "test:real-duels"() {
    process.env.REAL_DUELS ??= "2000";
    await tasks.wasm([]);
    await tasks["test:lib"](["pokemon/real-duels"]);
  },

  async "test:browser"(args) {
    await ensureChromium();
    say("Testing the page in browsers");
    await runPackage("@playwright/test", "playwright", ["test", ...args]);
  },

  /** A long random walk over the page, of which `test:browser` takes a short one. */
  async walk([steps = "20000", seed = "1", ...args]) {
    if (!(Number(steps) > 0 && Number(seed) > 0))
      throw new TaskError("Give a number of steps, and a seed if you like.");
    Object.assign(process.env, { WALK_STEPS: steps, WALK_SEED: seed });
    await tasks["test:browser"](["walk.spec", ...args]);
  },

  async bench(filters) {
    await tasks.wasm(["all", "bench"]);
    await tasks.web(["lib"]);
    await runPackage("vitest", "vitest", ["run", "--mode", "bench", ...filters]);
  },

  /** Starts a MediaWiki on loopback that shows both ways to embed. */
  async wiki(args) {
    await tasks.build();
    await run(process.execPath, ["scripts/demo-wiki.mjs", ...args]);
  },

  /** Runs any program of the toolchain, such as `cmake --workflow --preset native`. */
  exec: ([program, ...args]) => runInToolchain(program, args),
};

const [name = "", ...args] = process.argv.slice(2);
try {
  refuseWindows();
  if (!Object.hasOwn(tasks, name)) throw new TaskError(`Name a task: ${Object.keys(tasks).join(", ")}.`);
  await tasks[name](args);
} catch (error) {
  console.error(error instanceof TaskError ? `\n${error.message}` : error);
  process.exitCode = 1;
}
