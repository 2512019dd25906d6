import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { emberMod } from "../tuxemon/mod-fixtures.js";
import { command, scratchFolder, startServer, tuxcalc, writeZip } from "./support.js";

const scratch = scratchFolder();
const ember = writeZip(join(scratch, "ember.zip"), emberMod);
const read = (...path) => readFileSync(join(...path), "utf8");

function folderWith(name, file) {
  mkdirSync(join(scratch, name));
  writeFileSync(join(scratch, name, file), "mine");
  return join(scratch, name);
}

test("a copy replaces the last one, and leaves other files alone", () => {
  const folder = folderWith("updated", "CNAME");
  expect(tuxcalc(["site", folder, "--mod", ember]).status).toBe(0);
  const [, data] = read(folder, "index.html").match(/<meta name="tuxcalc-data" content="(assets\/.+?)"/);
  expect(read(folder, data)).toContain("cindermole");
  expect(read(folder, "embed.js")).toContain(data);
  expect(read(folder, "sw.js")).toContain(data);

  expect(tuxcalc(["site", folder]).status).toBe(0);
  expect(read(folder, "index.html")).toBe(read("dist/site/index.html"));
  expect([existsSync(join(folder, data)), read(folder, "CNAME")]).toEqual([false, "mine"]);
});

test("nothing is written if a file is in the way or the mod is bad", () => {
  const folder = folderWith("taken", "index.html");
  expect(tuxcalc(["site", folder])).toMatchObject({ status: 1, stderr: expect.stringContaining("is in the way") });
  expect([readdirSync(folder), read(folder, "index.html")]).toEqual([["index.html"], "mine"]);

  const { status } = tuxcalc(["site", join(scratch, "never"), "--mod", "package.json"]);
  expect([status, existsSync(join(scratch, "never"))]).toEqual([1, false]);
});

test("a list of earlier files cannot reach outside the folder", () => {
  const folder = folderWith("listed", "CNAME");
  writeFileSync(join(folder, ".tuxcalc-files"), "../ember.zip\n");
  expect([tuxcalc(["site", folder]).status, existsSync(ember)]).toEqual([1, true]);
});

test("serve listens on loopback, with the headers that the embed needs", async () => {
  const site = await startServer(command);
  expect(site).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const wasm = readdirSync("dist/site/assets").find((name) => name.endsWith(".wasm"));
  for (const [path, type, caching] of [
    ["", "text/html", "no-cache"],
    ["embed.js", "text/javascript", "no-cache"],
    [`assets/${wasm}`, "application/wasm", "immutable"],
  ]) {
    const { headers } = await fetch(site + path);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-type": expect.stringContaining(type),
      "cache-control": expect.stringContaining(caching),
      "access-control-allow-origin": "*",
    });
  }
  const { port } = new URL(site);
  expect(tuxcalc("serve --port", port).stderr).toContain(`--port ${port} is in use`);
});

test("serve gives out the site's files and no others", async () => {
  const folder = folderWith("served", ".env");
  tuxcalc(["site", folder]);
  const site = await startServer(command, folder);
  const statusOf = async (path, options) => (await fetch(site + path, options)).status;
  for (const path of ["missing.js", ".env", "%2eenv", "..%2fember.zip", "%"]) expect(await statusOf(path)).toBe(404);
  expect(await statusOf("", { method: "POST" })).toBe(405);
  expect(await statusOf("embed.js", { headers: { Range: "bytes=9-2" } })).toBe(200);
});

test.each([
  [["--port", "web"], "--port must be a whole number"],
  [["--host", ""], "--host needs a value"],
  [["docs"], "docs is not a Tuxcalc site"],
])("serve %j is refused", (args, message) => {
  expect(tuxcalc("serve", args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
