import { existsSync, readFileSync, statSync } from "node:fs";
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
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--no-dry-run"];
  const npm = process.env.npm_execpath;
  await (npm?.endsWith("npm-cli.js")
    ? runNode([npm, ...args], { capture: true })
    : run("npm", args, { capture: true }));
}

/** Runs a program that an npm package provides. */
export function runPackage(name, program, args, options) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return runNode([join(folder, bin[program] ?? bin), ...args], options);
}
