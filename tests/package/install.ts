// Vitest's global set-up: one pack and one install, outside the checkout, for all the tests here.
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./support.js";

export default async function install({ provide }) {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "tuxcalc-app-")));
  const npm = (args, cwd) => run("npm", [...args, "--offline", "--loglevel=error", `--cache=${project}/cache`], cwd);
  cpSync("tests/package/app", project, { recursive: true });
  await npm(["pack", "--ignore-scripts", "--pack-destination", project], ".");
  const tarball = join(
    project,
    readdirSync(project).find((name) => name.endsWith(".tgz")),
  );
  await npm(["install", "--no-audit", tarball], project);
  provide("project", project);
  provide("tarball", tarball);
  return () => rmSync(project, { recursive: true });
}
