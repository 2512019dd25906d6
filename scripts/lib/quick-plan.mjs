// Chooses the checks of `npm run test:quick` from the files that changed. It goes by folders, since nearly every test
// imports the whole API.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { root, run } from "./shell.mjs";

/** Left to `npm test`, unless the test itself changed: comparisons with oracles and simulators, and fuzzing. */
const slowTest = /simulated|best-play\/|oracle|evidence|fuzz|worst-links|memory|\/lab\./;

const filesUnder = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .map((file) => `${folder}/${file.replaceAll(sep, "/")}`)
    .filter((file) => pattern.test(file));

function readFamilies() {
  const read = (file) => JSON.parse(readFileSync(join(root, file), "utf8"));
  const manifests = filesUnder("web/manifests", /\.json$/).map(read);
  return [...new Set(manifests.sort((a, b) => a.order - b.order).map(({ family }) => family))];
}

/** What differs from the commit `since`. By default, what is not committed, or else the last commit. */
export async function changedFiles(since) {
  const git = async (...args) => (await run("git", args, { capture: true })).split("\0").filter(Boolean);
  const diff = (commit) => git("diff", "--name-only", "--no-renames", "-z", commit, "--");
  const changed = [
    ...(await diff(since ?? "HEAD")),
    ...(await git("ls-files", "--others", "--exclude-standard", "-z")),
  ];
  return changed.length > 0 || since ? changed : diff("HEAD~");
}

/** The Catch2 programs, Vite builds, Vitest files and Playwright files that `changed` bears on. */
export function quickPlan(changed) {
  const families = readFamilies();
  const familyOf = (file) => families.find((family) => new RegExp(`/${family}[/._-]`).test(file));
  const matching = (pattern) => changed.filter((file) => pattern.test(file));
  const touches = (pattern) => matching(pattern).length > 0;
  /** A file that is no game's bears on those of `shared`. */
  const gamesOf = (pattern, shared) => [...new Set(matching(pattern).flatMap((file) => familyOf(file) ?? shared))];
  const changedTests = (pattern) => matching(pattern).filter((file) => existsSync(join(root, file)));

  const build = /^(scripts\/|web\/manifests\/|vite\.config|package)/;
  const apiGames = gamesOf(/^(wasm|data|scripts|web\/(lib|link|storage)|tests\/(lib|fixtures))\//, families);
  const hasCommand = touches(build) || touches(/^(web|tests\/lib)\/cli\//);
  function isWanted(file) {
    if (/\/cli\/|-cli\.|\/command\./.test(file)) return hasCommand;
    return familyOf(file) ? apiGames.includes(familyOf(file)) : touches(/^(?!docs\/|.*\.md$)/);
  }
  const quickTests = filesUnder("tests/lib", /\.test\.ts$/).filter((file) => !slowTest.test(file) && isWanted(file));
  const lib = [...new Set([...quickTests, ...changedTests(/^tests\/lib\/.*\.test\.ts$/)])];

  const specs = [
    ...(touches(build) || touches(/^web\/(app|lib|link|storage)\//) ? ["budget"] : []),
    ...(touches(build) ? ["first-load"] : []),
    ...gamesOf(/^web\/(app|link|storage)\//, families[0]),
    ...(touches(/^web\/storage\//) ? ["storage"] : []),
    ...["embed", "offline"].filter((name) => touches(new RegExp(`^web/${name}/`))),
  ].map((name) => `tests/browser/${name}.spec.ts`);
  const browser = [...new Set([...specs, ...changedTests(/^tests\/browser\/.*\.spec\.ts$/)])];

  const runsCommand = [...lib, ...browser].some((file) => /\/cli\/|-cli\.|\/command\.|built-in-mod/.test(file));
  const needsSite = browser.length > 0 || runsCommand;
  return {
    core: gamesOf(/^(wasm\/(?!bindings)|tests\/core\/)/, "odds"),
    builds: [...(needsSite ? ["site", "embed"] : []), ...(runsCommand ? ["lib", "cli"] : [])],
    lib,
    browser,
  };
}
