import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";

/** Without the settings of the npm and the Vitest that run these tests, but with the user's own registry. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|vitest|node_env$)/i.test(name)),
);

/** Gives the program's output, which a failure also shows. */
export function run(program, args, cwd, more) {
  return promisify(execFile)(program, args, { cwd, env: { ...env, ...more } }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );
}

export const viteOf = (name) => resolve("node_modules", name, "bin/vite.js");

/** What app/answers.js must give. */
export const answers = {
  // A hunter's 5 × (level 10 + 7), and an IV of 3.
  tuxemon: 88,
  // The design's worked example.
  "tuxemon-design": 108,
  // 2 × 255 + 31 + 252 / 4 + 110; and one set, read by a lazy importer.
  pokemon: [714, 1],
  openmon: 714,
  // As the game shows it.
  go: 4178,
  // A tenth of a point a step.
  dungeon: 80,
};
