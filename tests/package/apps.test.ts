// The app in ./app, built as its author would with no configuration, and run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium, expect as expectOnPage } from "@playwright/test";
import * as esbuild from "esbuild";
import sirv from "sirv";
import { afterAll, expect, inject, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { launchOptions } from "../../scripts/lib/chromium.mjs";
import { answers, env, run, viteOf } from "./support.js";

const project = inject("project");
const at = (path) => join(project, path);
const html = readFileSync(at("index.html"), "utf8");
const browser = await chromium.launch(launchOptions());
afterAll(() => browser.close());

/** Serves a folder of the project, and nothing outside it, under a sub-path unless `base` is given. */
async function serve(folder, base = "/app/") {
  const files = sirv(at(folder), { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    const policy = "default-src 'self' data:; script-src 'self' 'nonce-map' 'wasm-unsafe-eval' blob:";
    response.setHeader("Content-Security-Policy", policy);
    files(request, response);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}${base}`;
}

function withPage(folder, page = html) {
  mkdirSync(at(folder), { recursive: true });
  writeFileSync(at(`${folder}/index.html`), page);
  return at(folder);
}

async function open(url) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const [errors, requests] = [[], []];
  page.on("pageerror", ({ message }) => errors.push(message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  expect({ answers: JSON.parse((await page.evaluate("window.answers")) ?? "{}"), errors }).toEqual({
    answers,
    errors: [],
  });
  return { page, errors, requests };
}

async function embed(page, attributes) {
  await page.evaluate((text) => {
    document.body.innerHTML = `<tux-calc ${text}></tux-calc>`;
  }, attributes);
  return page.locator("tux-calc");
}

const soon = { timeout: 30_000 };
const duel = 'view="duel" a.level="5" b.level="40"';
const hopeless = /You win (0|<0.01)%/;

/** Every rule set answers, a Worker runs a duel, and a card links to the site that it is told of, or to none. */
async function expectWorking(url) {
  const { page, errors } = await open(url);
  await expectOnPage(await embed(page, duel)).toContainText(hopeless, soon);
  const link = page.getByRole("link", { name: "Open in Tuxcalc" });
  await expectOnPage(link).toHaveCount(0);
  await page.evaluate(() =>
    document.head.insertAdjacentHTML("beforeend", '<meta name="tuxcalc-site" content="/calc">'),
  );
  await expectOnPage(await embed(page, 'view="stats" a="rockitten"')).toContainText("Rockitten", soon);
  await expectOnPage(link).toHaveAttribute("href", new RegExp(`^${new URL(url).origin}/calc/#.*a=rockitten`));
  expect(errors).toEqual([]);
  return page;
}

const expectAnswers = async (...args) =>
  expect(JSON.parse(await run(process.execPath, args, project))).toEqual(answers);

const lib = "./node_modules/tuxcalc/dist/lib";
const importMap = JSON.stringify({ imports: { tuxcalc: `${lib}/index.js`, "tuxcalc/embed": `${lib}/embed.js` } });
writeFileSync(
  at("plain.html"),
  html.replace("<script", `<script type="importmap" nonce="map">${importMap}</script>$&`),
);

test("Node", () => expectAnswers("node.js"));

test("a browser with no bundler, where each rule set's duel runs", async () => {
  const page = await expectWorking(`${await serve(".")}plain.html`);
  for (const rules of ["tuxemon-design", "pokemon", "openmon"])
    await expectOnPage(await embed(page, `rules="${rules}" ${duel}`)).toContainText(hopeless, soon);
});

test("a browser that is told where the wasm is takes it from there alone", async () => {
  const { requests } = await open(`${await serve(".")}plain.html?wasm=${lib}/wasm`);
  const files = requests
    .map((url) => url.split("/").at(-1))
    .filter((file) => /[.-]wasm\b/.test(file) && !file.includes("?"));
  expect(files.sort()).toEqual(["dungeon", "go", "pokemon", "tuxemon-design", "tuxemon"].map((name) => `${name}.wasm`));
});

test("vite build", async () => {
  await run(process.execPath, [viteOf("vite"), "build", "--outDir", "vite"], project);
  await expectWorking(await serve("vite", "/"));
});

test.each(["vite", "vite7"])("the dev server of %s", async (name) => {
  const args = [viteOf(name), "--host", "127.0.0.1", "--port", "0", "--force"];
  const server = spawn(process.execPath, args, {
    cwd: project,
    env: { ...env, NO_COLOR: "1" },
    stdio: ["pipe", "pipe", 2],
  });
  onTestFinished(() => server.kill());
  const url = await new Promise((resolve, reject) => {
    server.on("exit", () => reject(new Error("Vite ended")));
    server.stdout.on("data", (text) => String(text).replace(/http\S+/, resolve));
  });
  await expectWorking(url);
});

async function bundleWithWebpack(entry, folder, target) {
  // Minifying would triple the time, and is not ours to test.
  const settings = { mode: "production", optimization: { minimize: false }, performance: false };
  const output = { path: folder, filename: entry.replace("node.js", "node.cjs") };
  const stats = await new Promise((resolve, reject) =>
    webpack({ ...settings, context: project, entry: `./${entry}`, target, output }, (error, result) =>
      error ? reject(error) : resolve(result),
    ),
  );
  expect(stats.toString("errors-warnings")).toMatch(/^(.*compiled successfully.*)?$/);
}

test("webpack, for a browser", async () => {
  await bundleWithWebpack("page.js", withPage("webpack", html.replace('type="module"', "defer")), "web");
  await expectWorking(await serve("webpack"));
});

test("webpack, for Node", async () => {
  await bundleWithWebpack("node.js", at("webpack-node"), "node");
  await expectAnswers("webpack-node/node.cjs");
});

async function bundleWithEsbuild(entry, options) {
  const { warnings } = await esbuild.build({ absWorkingDir: project, entryPoints: [entry], bundle: true, ...options });
  expect(warnings).toEqual([]);
}

test.each([
  ["one script", {}],
  ["split and minified", { format: "esm", splitting: true, minify: true }],
])("esbuild, for a browser: %s", async (_, options) => {
  const folder = `esbuild-${options.format}`;
  await bundleWithEsbuild("page.js", { outdir: withPage(folder), ...options });
  await expectWorking(await serve(folder));
});

test.each([
  ["cjs", "esbuild/node.cjs"],
  ["esm", "esbuild/node.mjs"],
])("esbuild, for Node: %s", async (format, outfile) => {
  await bundleWithEsbuild("node.js", { platform: "node", format, outfile });
  await expectAnswers(outfile);
});
