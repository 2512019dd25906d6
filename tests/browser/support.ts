import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

/** Serves `handle` on a free loopback port. */
export async function serve(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

/** The built site, under a sub-path and a strict policy, as a static host might serve it. */
function serveSite() {
  const files = sirv("dist/site", { dev: true });
  return serve((request, response) => {
    if (!request.url.startsWith("/some/path/")) return response.writeHead(404).end();
    request.url = request.url.slice("/some/path".length);
    response.setHeader("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
    files(request, response);
  });
}

/** Waits out the frame by which the address, and all but the answer, follow a keystroke or the first answer. */
const caughtUp = (page) => page.locator('[data-behind="true"]').waitFor({ state: "detached" });

const slowed = new WeakSet();

/** Nobody acts within a frame of a keystroke, but a test would. */
function typeAtHumanPace(page) {
  const locators = Object.getPrototypeOf(page.locator("html"));
  const typists = [
    [locators, ["fill", "press", "pressSequentially"], (locator) => locator.page()],
    [page.keyboard, ["press", "type"], () => page],
  ];
  for (const [owner, names, pageOf] of typists.filter(([owner]) => !slowed.has(owner))) {
    slowed.add(owner);
    for (const name of names) {
      const type = owner[name];
      owner[name] = async function (...input) {
        await type.apply(this, input);
        await caughtUp(pageOf(this));
      };
    }
  }
}

export const test = base.extend({
  page: ({ page }, use) => {
    typeAtHumanPace(page);
    return use(page);
  },

  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { origin, close } = await serveSite();
      await use(`${origin}/some/path/`);
      close();
    },
    { scope: "worker" },
  ],

  /** Opens a link. The test fails on any uncaught error, or any request that leaves the site. */
  open: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const check = (request) =>
      /^http/.test(request.url()) && !request.url().startsWith(site) && faults.push(request.url());
    page.on("request", check);
    page.context().on("request", (request) => request.serviceWorker() && check(request));
    await use(async (link = "") => {
      await page.goto(`${site}#${link}`);
      await page.locator("main .card").first().waitFor();
      await caughtUp(page);
    });
    expect(faults).toEqual([]);
  },

  answer: ({ page }, use) => use(page.locator(".answer:not(#example *)")),
});

export { expect };

export async function pick(page, label, name) {
  await page.getByRole("combobox", { name: label, exact: true }).fill(name);
  await page.getByRole("listbox").getByRole("option").first().click();
}

export async function unfoldAll(page) {
  for (const summary of await page.locator("summary").all()) {
    await summary.evaluate((element) => element.parentElement.setAttribute("open", ""));
  }
}

export async function expectAccessible(page) {
  // The usual mode opens a page of its own for each look, and describes every element that passes.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(" | ")}`),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** With every fold open: as the page is, then wide and dark. */
export async function expectSoundLayout(page) {
  await unfoldAll(page);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

/** Opens a place, and one of its parts if it has several. */
export async function goTo(page, place, part) {
  await page.getByRole("navigation", { name: "Places" }).getByRole("button", { name: place }).click();
  if (part)
    await page
      .getByRole("group", { name: `Parts of ${place}` })
      .getByRole("button", { name: part })
      .click();
}

export const pickGame = (page, game) => page.getByRole("combobox", { name: "Game" }).first().selectOption(game);

export const undo = (page) => page.getByRole("banner").getByRole("button", { name: "Undo" }).click();

/** Waits until the view's background work is over. */
export async function finished(page) {
  await expect(page.locator('.answer[aria-busy="false"]')).toBeVisible({ timeout: 80_000 });
  await expect(page.locator(".progress")).toHaveCount(0, { timeout: 80_000 });
}

/** The lines of the file that the first, or nth, Download CSV gives. */
export async function downloadedCsv(page, nth = 0) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download CSV" }).nth(nth).click();
  return (await readFile(await (await download).path(), "utf8")).trim().split("\r\n");
}
