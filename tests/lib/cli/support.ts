import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, onTestFinished } from "vitest";
import { zipOf } from "../tuxemon/mod-fixtures.js";

export const command = resolve("dist/cli/tuxcalc.js");

/** Runs the built command. Text is split at its spaces, and a list is taken as it is. */
export function tuxcalc(...parts) {
  const args = parts.flatMap((part) => (Array.isArray(part) ? part : part.split(" ")));
  return spawnSync(process.execPath, [command, ...args], { encoding: "utf8", timeout: 60_000 });
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tuxcalc-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function writeZip(path, tree) {
  writeFileSync(path, zipOf(tree));
  return path;
}

/** Runs `serve` on a free port until the test ends, and gives the address that it prints. */
export async function startServer(script, ...args) {
  const server = spawn(process.execPath, [script, "serve", "--port", "0", ...args], { stdio: ["ignore", "pipe", 2] });
  onTestFinished(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return String(line).match(/http\S+/)[0];
}
