// The manual's command, on a repository with the real package.json and the real rule of when `prepare` builds. Its
// build copies what is already built, and so needs no devDependencies. TUXCALC_GIT_URL names a real one instead.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, inject, test } from "vitest";
import { toolchain } from "../../scripts/lib/toolchain.mjs";
import { scratchFolder } from "../lib/cli/support.js";
import { answers, run } from "./support.js";

const scratch = scratchFolder();
const repository = join(scratch, "repository");
const url = process.env.TUXCALC_GIT_URL ?? `git+${pathToFileURL(repository)}`;
const documented = readFileSync("docs/cli.md", "utf8").match(/^npm (install.*) git\+/m)[1];

const build = `
import { cpSync } from "node:fs";
import { isBeingPackaged } from "./lib/packages.mjs";
if (isBeingPackaged()) cpSync(${JSON.stringify(join(inject("project"), "node_modules/tuxcalc/dist"))}, "dist", { recursive: true });
`;

beforeAll(async () => {
  for (const path of ["scripts", ".gitignore", ".npmrc"]) cpSync(path, join(repository, path), { recursive: true });
  const { devDependencies: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(repository, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(repository, "scripts/run.mjs"), build);
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]])
    await run("git", [...author, ...args], repository);
});

/** Not devDependencies, whose `npm` would hide the contributor's own from every script. */
async function folderOfNpm(version) {
  const prefix = resolve("build", `npm-${version}`);
  const bin = join(prefix, "node_modules", ".bin");
  if (!existsSync(join(bin, "npm"))) await run("npm", ["install", "--no-audit", "--prefix", prefix, `npm@${version}`]);
  return bin;
}

test.each(["10.9.11", "12.2.3"])(
  "npm %s installs it from git",
  async (version) => {
    const app = join(scratch, version);
    mkdirSync(app);
    cpSync("tests/package/app", app, { recursive: true });
    // npm 12 needs a newer Node than we do, which the toolchain has.
    const path = { PATH: [await folderOfNpm(version), (await toolchain()).env.PATH].join(delimiter) };
    expect(await run("npm", ["--version"], app, path)).toBe(`${version}\n`);
    await run("npm", [...documented.split(" "), url, "--no-audit"], app, path);
    expect(JSON.parse(await run(process.execPath, ["node.js"], app))).toEqual(answers);
  },
  process.env.TUXCALC_GIT_URL ? 0 : undefined,
);
