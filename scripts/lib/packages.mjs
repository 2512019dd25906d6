import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { root, run, say } from "./shell.mjs";
import { runInToolchain } from "./toolchain.mjs";

/** Vite needs Node 20.19 or 22.12. Under an older one, the toolchain's own Node stands in. */
function runNode(args, options) {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const isRecent = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
  return isRecent ? run(process.execPath, args, options) : runInToolchain("node", args, options);
}

export async function installPackages() {
  const installed = join(root, "node_modules", ".package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  say("Installing npm packages");
  // The npm that runs us hands down its own flags, such as those of `npm pack --dry-run` or `npm install --global`.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--no-dry-run", "--no-global"];
  const npm = process.env.npm_execpath;
  await (npm?.endsWith("npm-cli.js")
    ? runNode([npm, ...args], { capture: true })
    : run("npm", args, { capture: true }));
}

/**
 * npm runs `prepare` when it packs this folder or installs it from git, which need a build, but also after a
 * contributor's plain `npm install`, which does not. npm 10 even runs it under `npm pack --ignore-scripts`.
 */
export function isBeingPackaged(env = process.env) {
  if (env.npm_config_ignore_scripts === "true") return false;
  const project = env.npm_config_local_prefix ?? root;
  const isOwnProject = existsSync(project) && realpathSync(project) === realpathSync(root);
  return !(isOwnProject && /^(ci|install)/.test(env.npm_command ?? ""));
}

/** Runs a program that an npm package provides. */
export function runPackage(name, program, args, options) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return runNode([join(folder, bin[program] ?? bin), ...args], options);
}
