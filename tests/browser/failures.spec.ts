import { appendFileSync } from "node:fs";
import { test } from "./host.js";
import { expect, expectAccessible } from "./support.js";

const tryAgain = (page) => page.getByRole("button", { name: "Try again" }).click();
const duel = "#view=duel&a.level=5";

const downloads = { "entry script": /index-.*\.js/, "rule set": /page-/, wasm: /\.wasm/, view: /view-/ };

for (const [name, pattern] of Object.entries(downloads)) {
  test(`a failed download of the ${name} is reported, and a retry keeps the link`, async ({ page, host, answer }) => {
    host.broken = pattern;
    await page.goto(host.url + duel);
    await expect(page.getByRole("alert")).toContainText(/check your connection/i);
    host.broken = undefined;
    await tryAgain(page);
    await expect(answer).toContainText("You win 0%");
  });
}

const parts = { ...downloads, "Worker's script": /worker-/, "Worker's rules": /\/rules-/ };

for (const [name, pattern] of Object.entries(parts)) {
  test(`a retry mends the browser's copy of the ${name}, cut short once`, async ({ page, host, answer }) => {
    Object.assign(host, { isLikePages: true, cutShort: pattern });
    await page.goto(host.url + duel);
    await page.getByRole("alert").waitFor();
    host.cutShort = undefined;
    await page.getByRole("button", { name: /^(Try|Run) again/ }).click();
    await expect(answer).toContainText("You win 0%");
  });
}

test("with no script or style at all, the page still says what to do", async ({ page, host }) => {
  host.broken = /assets|start\.js/;
  await page.goto(host.url);
  await expect(page.getByText("a download failed: reload the page")).toBeVisible();
});

test("a browser too old for the script is told so", async ({ page, host }) => {
  const entry = host.release().page.script;
  appendFileSync(host.path(`calc/${entry}`), "\nsyntax from the future");
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("This browser is too old");
});

const lacks = {
  WebAssembly: () => delete window.WebAssembly,
  "WebAssembly SIMD": () => Object.assign(WebAssembly, { validate: () => false }),
};

for (const [feature, remove] of Object.entries(lacks)) {
  test(`a browser without ${feature} is told so, on the site and in an embed`, async ({ page, host }) => {
    await page.addInitScript(remove);
    for (const url of [host.embedding('view="stats"'), host.url]) {
      await page.goto(url);
      await expect(page.getByRole("alert")).toContainText(`This browser cannot run it: ${feature} is missing`);
    }
    await expectAccessible(page);
  });
}

test("an embed's retry mends a wasm that was cut short", async ({ page, host }) => {
  Object.assign(host, { isLikePages: true, cutShort: /\.wasm/ });
  await page.goto(host.embedding('view="stats" a="rockitten"'));
  await page.getByRole("alert").waitFor();
  host.cutShort = undefined;
  await expect(async () => {
    await page.getByRole("button", { name: "Try again" }).click({ timeout: 500 }).catch(String);
    await expect(page.getByText("Rockitten").first()).toBeVisible({ timeout: 1000 });
  }).toPass();
});

test("an embed retries in place, and never reloads its host", async ({ page, host }) => {
  host.broken = /\.wasm/;
  await page.goto(host.embedding('view="stats" a="rockitten"'));
  await page.getByRole("alert").waitFor();
  // Each failure makes it look for a newer release. A failed request proves less, as it also renews its copies.
  const looks = () => host.requests.filter((path) => path.endsWith("/embed.js")).length;
  await expect.poll(() => host.requests.filter((path) => path.endsWith(".wasm")).length).toBeGreaterThan(1);
  await page.waitForLoadState("networkidle");
  const before = looks();
  await tryAgain(page);
  await expect.poll(looks).toBeGreaterThan(before);
  host.broken = undefined;
  await tryAgain(page);
  await expect(page.getByText("Rockitten").first()).toBeVisible();
  expect(host.requests.filter((path) => path === "/" || path === "/wiki.html")).toEqual(["/wiki.html"]);
});
