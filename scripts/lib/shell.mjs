import { spawn } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A failure whose message tells the whole story, so that no stack trace is printed. */
export class TaskError extends Error {}

/** Progress goes to stderr, because `npm pack --json` and its kin own stdout. */
export function say(message) {
  const minutes = process.uptime() / 60;
  console.error(`\n▸ ${message}${minutes < 1 ? "" : `, after ${minutes.toFixed(1)} min`}`);
}

export function findProgram(name, path = process.env.PATH ?? "") {
  const candidates = path.split(delimiter).map((folder) => join(folder, name));
  return candidates.find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** Runs a program in the project's folder. With `capture`, resolves to its output, and shows that only on failure. */
export function run(program, args, { env = process.env, capture = false } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: root, env, stdio: capture ? "pipe" : "inherit" });
    let output = "";
    let errors = "";
    child.stdout?.on("data", (chunk) => {
      output += chunk;
    });
    child.stderr?.on("data", (chunk) => {
      errors += chunk;
    });
    child.on("error", (error) => reject(new TaskError(`Could not run ${program}: ${error.message}`)));
    child.on("close", (code) => {
      if (code === 0) resolve(output);
      else reject(new TaskError(`${output}${errors}Failed: ${program} ${args.join(" ")}`));
    });
  });
}

/** Works through `items` on every core, and reports all the failures together. */
export async function inParallel(items, work) {
  const queue = [...items];
  const failures = [];
  const worker = async () => {
    while (queue.length > 0) await work(queue.shift()).catch((error) => failures.push(error.message));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  if (failures.length > 0) throw new TaskError(failures.join("\n"));
}
