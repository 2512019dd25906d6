import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { inParallel, root, run, say, TaskError } from "./shell.mjs";
import { clangTidy, runInToolchain, toolchain } from "./toolchain.mjs";

const read = (file) => readFileSync(join(root, file), "utf8");

/** Configures a preset afresh when its folder is new, or was made by another toolchain or in another place. */
async function configure(preset, launcher = []) {
  const stamp = join(root, "build", preset, "toolchain.txt");
  const identity = `${root}\n${(await toolchain()).prefix}\n${read("CMakePresets.json")}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === identity) return;
  rmSync(dirname(stamp), { recursive: true, force: true });
  const [program, ...args] = [...launcher, "cmake", "--preset", preset];
  await runInToolchain(program, args, { capture: true });
  writeFileSync(stamp, identity);
}

const build = (preset, targets, options) =>
  runInToolchain(
    "cmake",
    ["--build", "--preset", preset, "-j", String(availableParallelism()), ...targets.flatMap((name) => ["-t", name])],
    options,
  );

export async function buildWasm(targets = []) {
  await toolchain();
  say("Compiling the core to WebAssembly");
  if (!existsSync(join(root, "dist", "core"))) {
    console.error("  With a new toolchain this also compiles the C++ library, which takes a few silent minutes.");
  }
  await configure("wasm", ["emcmake"]);
  await build("wasm", targets, { capture: true });
}

export async function buildNative(targets = []) {
  await configure("native");
  await build("native", targets, { capture: true });
}

export async function testNative() {
  say("Testing the core natively, under ASan and UBSan");
  await buildNative();
  await runInToolchain("ctest", ["--preset", "native", "-j", String(availableParallelism())]);
}

const digestFile = "tests/agreement/digests.txt";

const digestsFrom = {
  async wasm() {
    await configure("wasm", ["emcmake"]);
    await build("wasm", ["agreement"], { capture: true });
    return run(process.execPath, ["build/wasm/tests/agreement/agreement.cjs"], { capture: true });
  },
  async native() {
    await buildNative(["agreement"]);
    return run("build/native/tests/agreement/agreement", [], { capture: true });
  },
};

const sortedLines = (text) => text.split(/\r?\n/).filter(Boolean).sort();

/**
 * One program, built both ways, prints digests of the core's answers to seeded cases, and each build must print those
 * on record. `wasm` or `native` checks that build alone; `--record` first records what the first build prints.
 */
export async function testAgreement(args = []) {
  const named = args.filter((arg) => arg !== "--record");
  if (named.some((name) => !Object.hasOwn(digestsFrom, name))) throw new TaskError("Give wasm, native or --record.");
  say("Checking the core's answers against their recorded digests");
  for (const [index, name] of (named.length > 0 ? named : Object.keys(digestsFrom)).entries()) {
    const printed = sortedLines(await digestsFrom[name]());
    if (index === 0 && args.includes("--record")) writeFileSync(join(root, digestFile), `${printed.join("\n")}\n`);
    const recorded = sortedLines(read(digestFile));
    const changes = [
      ...recorded.filter((line) => !printed.includes(line)).map((line) => `- ${line}`),
      ...printed.filter((line) => !recorded.includes(line)).map((line) => `+ ${line}`),
    ];
    if (changes.length > 0) {
      const advice = "If a rule was meant to change, run `npm run task -- test:agreement --record`.";
      throw new TaskError(`The ${name} build differs from ${digestFile}:\n${changes.join("\n")}\n${advice}`);
    }
    console.log(`  ${name}: all ${recorded.length} digests agree`);
  }
}

/** Without `seconds`, a short seeded run. With it, that long for each fuzzer, on a corpus that is kept under build/. */
export async function fuzzCore(seconds) {
  say("Fuzzing the core");
  await buildNative(["fuzzers"]);
  const sources = readdirSync(join(root, "tests", "fuzz")).filter((file) => file.endsWith(".cpp"));
  await inParallel(
    sources.map((file) => basename(file, ".cpp")),
    async (name) => {
      const corpus = join(root, "build", "fuzz", name);
      mkdirSync(corpus, { recursive: true });
      const length = seconds ? [`-max_total_time=${seconds}`, corpus] : ["-seed=1", "-runs=3000", "-max_total_time=20"];
      const options = ["-max_len=600", "-len_control=0", "-timeout=300", "-verbosity=0", `-artifact_prefix=${corpus}-`];
      await run(`build/native/tests/fuzz/fuzz_${name}`, [...options, ...length], { capture: true });
    },
  );
}

function cppFiles() {
  const below = (folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));
  return ["wasm", "tests"].flatMap(below).filter((file) => /\.[ch]pp$/.test(file));
}

export function formatCpp({ check }) {
  return runInToolchain("clang-format", [...(check ? ["--dry-run", "--Werror"] : ["-i"]), ...cppFiles()]);
}

/** A source with every header of ours that it reaches. */
function withHeaders(file, seen = new Set()) {
  if (seen.has(file)) return seen;
  seen.add(file);
  for (const [, name] of read(file).matchAll(/^#include "(.+)"/gm)) {
    const header = ["wasm", "tests/core", dirname(file)].map((folder) => join(folder, name));
    for (const found of header.filter((each) => existsSync(join(root, each)))) withHeaders(found, seen);
  }
  return seen;
}

/** Where the compiler finds the standard library and Catch2. Its built-in headers suit no other version of Clang. */
async function nativeIncludes() {
  const { prefix, env } = await toolchain();
  if (prefix === "system") return [];
  const listing = await run("sh", ["-c", '"$CXX" -v -E -x c++ /dev/null 2>&1'], { env, capture: true });
  const folders = listing.match(/(?<=^ )\/.*$/gm).filter((folder) => existsSync(folder));
  const builtIn = folders.findIndex((folder) => /clang\/\d+\/include$/.test(folder));
  const flagged = folders.flatMap((folder, at) =>
    at === builtIn ? [] : [at < builtIn ? "-isystem" : "-idirafter", folder],
  );
  return ["-nostdlibinc", ...flagged, "-idirafter", join(prefix, "include")];
}

/** clang-tidy takes seconds for each file, so one that passed is skipped until it or its headers change. */
export async function tidyCpp(folders = [""]) {
  say("Running clang-tidy");
  const passed = join(root, "build", "tidy");
  mkdirSync(passed, { recursive: true });
  const program = await clangTidy();
  const emscripten = (await runInToolchain("em++", ["--cflags"], { capture: true })).trim().split(/\s+(?=-)/);
  const native = ["-Itests/core", ...(await nativeIncludes())];
  const sources = cppFiles().filter((file) => file.endsWith(".cpp") && folders.some((each) => file.startsWith(each)));

  await inParallel(sources, async (file) => {
    const inputs = [".clang-tidy", ...withHeaders(file)].map(read).join("");
    const stamp = join(passed, createHash("sha256").update(inputs).digest("hex"));
    if (existsSync(stamp)) return;
    const flags = /bindings|bench/.test(file) ? emscripten.flatMap((flag) => flag.split(/(?<=^-\w+) /)) : native;
    await runInToolchain(program, ["--quiet", file, "--", "-std=c++23", "-Iwasm", ...flags], { capture: true });
    writeFileSync(stamp, "");
  });
}
