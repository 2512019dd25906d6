import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, root, run, say, TaskError } from "./shell.mjs";

const environmentFile = join(root, "environment.yml");
const linterFile = join(root, ".ci", "clang-tidy.yml");

const noToolchain = `Tuxcalc needs micromamba (or mamba, conda, pixi, or your own Emscripten with cmake and ninja) on PATH.
Get it with "brew install micromamba", or as https://mamba.readthedocs.io describes, then run this command again.`;

const needsWsl = `On Windows, Tuxcalc builds in WSL. Run "wsl --install", then clone it and run this command there.
A packed tuxcalc-*.tgz needs no build, and installs on Windows as it is.`;

/** The toolchain's layout and the tests' programs are those of Unix. */
export function refuseWindows() {
  if (process.platform === "win32") throw new TaskError(needsWsl);
}

export function cacheFolder() {
  const byPlatform = { darwin: join(homedir(), "Library", "Caches") };
  const usersCache = process.env.XDG_CACHE_HOME || byPlatform[process.platform] || join(homedir(), ".cache");
  return process.env.TUXCALC_CACHE || join(usersCache, "tuxcalc");
}

/** The command of the first package manager found, for creating the pinned environment at `prefix`. */
export function installCommand(prefix, isOnPath = findProgram, file = environmentFile) {
  const create = ["create", "-y", "-q", "--no-rc", "-r", join(cacheFolder(), "mamba"), "-p", prefix, "-f", file];
  const withPlainFile = () => ["env", "create", "-q", "-p", prefix, "-f", withoutSelectors(file)];
  const managers = {
    micromamba: () => create,
    mamba: () => [...withPlainFile(), "-y"],
    conda: withPlainFile,
    pixi: () => ["exec", "--spec", "micromamba", "--", "micromamba", ...create],
  };
  const program = Object.keys(managers).find((name) => isOnPath(name));
  return program && { program, args: managers[program]() };
}

/** Conda does not read micromamba's `sel(linux):` lines, so it gets a copy with them resolved. */
function withoutSelectors(file) {
  const copy = join(cacheFolder(), "environment.yml");
  const resolved = process.platform === "linux" ? "$1$2" : "";
  mkdirSync(cacheFolder(), { recursive: true });
  writeFileSync(copy, readFileSync(file, "utf8").replace(/^(\s*- )sel\(linux\): (.*)$/gm, resolved));
  return copy;
}

/** Clang splits an unquoted sysroot at its spaces. */
function quoteSysroot(bin) {
  for (const name of readdirSync(bin).filter((each) => each.endsWith(".cfg"))) {
    const config = readFileSync(join(bin, name), "utf8");
    writeFileSync(join(bin, name), config.replace(/^--sysroot=([^"\n]* [^"\n]*)$/m, '--sysroot="$1"'));
  }
}

/** Installs an environment file once for all clones. Undefined if there is nothing to install it with. */
async function pinnedPrefix(file, what) {
  if (process.env.TUXCALC_TOOLCHAIN === "system") return undefined;
  const key = createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 12);
  const prefix = join(cacheFolder(), `toolchain-${key}`);
  const finished = join(prefix, ".tuxcalc-installed");
  if (existsSync(finished)) return prefix;

  const command = installCommand(prefix, findProgram, file);
  if (!command) return undefined;
  say(`Installing ${what} with ${command.program}, once for all clones, into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  await run(command.program, command.args, { capture: true });
  quoteSysroot(join(prefix, "bin"));
  writeFileSync(finished, "");
  return prefix;
}

async function findToolchain() {
  // Emscripten writes its types with whichever tsc it finds, and the project's own is too new for it.
  const path = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const prefix = await pinnedPrefix(environmentFile, "the C++ toolchain (about 600 MB)");
  if (prefix) {
    const bin = join(prefix, "bin");
    const pinned = { PATH: [bin, ...path].join(delimiter), CXX: join(bin, "clang++"), CMAKE_PREFIX_PATH: prefix };
    return { prefix, env: { ...process.env, ...pinned } };
  }
  if (!["emcmake", "cmake", "ninja"].every((name) => findProgram(name))) throw new TaskError(noToolchain);
  return { prefix: "system", env: { ...process.env, PATH: path.join(delimiter) } };
}

let found;

/** The pinned toolchain, installed if need be; failing that, the user's own Emscripten. */
export function toolchain() {
  found ??= findToolchain();
  return found;
}

export async function clangTidy() {
  const prefix = await pinnedPrefix(linterFile, "clang-tidy");
  return prefix ? join(prefix, "bin", "clang-tidy") : "clang-tidy";
}

export async function runInToolchain(program, args, options) {
  return run(program, args, { ...options, env: (await toolchain()).env });
}
