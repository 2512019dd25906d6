import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "./host.js";
import { expect, goTo, pickGame, serve } from "./support.js";

// One worker, so that the second release is built once.
base.describe.configure({ mode: "default" });

const test = base.extend({
  /** A second real build, whose files all have other names and whose scripts do not fit the first's. */
  nextBuild: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "tuxcalc-"));
      execFileSync(process.execPath, ["tests/browser/next-build.mjs", folder]);
      const first = readdirSync("dist/site/assets");
      expect(readdirSync(join(folder, "assets")).filter((file) => first.includes(file))).toEqual([]);
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 180_000 },
  ],

  /** Behaves as GitHub Pages does. `replace` deploys the second build, and deletes the first. */
  pages: ({ host, nextBuild }, use) =>
    use(Object.assign(host, { isLikePages: true, replace: () => host.deploy("calc", undefined, nextBuild) })),

  /** Another origin, whose page at `/?TAGS` has the script and those tags. */
  wiki: async ({ pages }, use) => {
    const { origin, close } = await serve((request, response) => {
      const tags = decodeURIComponent(request.url.slice(2));
      response.writeHead(200, { "Content-Type": "text/html" });
      response.end(`<!doctype html><script type="module" src="${pages.url}embed.js"></script>${tags}`);
    });
    await use((tags) => `${origin}/?${encodeURIComponent(tags)}`);
    close();
  },
});

const duel = "view=duel&a.level=5&b.level=40";
const card = '<tux-calc id="card" view="stats" a="rockitten"></tux-calc>';
const askedInVain = (pages) => {
  const present = readdirSync(pages.path("calc/assets"));
  return pages.requests.some((path) => path.includes("assets/") && !present.includes(path.split("/").pop()));
};

for (const redirectsToIndex of [false, true]) {
  const where = redirectsToIndex ? ", on a host that redirects to index.html" : "";

  test(`a cached page opens a view and a Worker that were deleted${where}`, async ({ page, pages, answer }) => {
    pages.redirectsToIndex = redirectsToIndex;
    await page.goto(pages.url);
    await answer.waitFor();
    await page.goto("about:blank");
    pages.replace();
    pages.requests.length = 0;
    await page.goto(`${pages.url}#${duel}`);
    await expect(answer).toContainText(/you win 0%/i);
    expect(askedInVain(pages)).toBe(true);
  });
}

test("a cached page starts though none of its files was cached", async ({ page, pages, answer }) => {
  pages.broken = /assets|start\.js/;
  await page.goto(pages.url);
  await page.goto("about:blank");
  pages.broken = undefined;
  pages.replace();
  pages.requests.length = 0;
  await page.goto(`${pages.url}#${duel}`);
  await expect(answer).toContainText(/you win 0%/i);
  expect(askedInVain(pages)).toBe(true);
});

test("an open page goes on to another view, or game, with its edits", async ({ page, context, pages, answer }) => {
  const other = await context.newPage();
  for (const each of [page, other]) {
    await each.goto(`${pages.url}#b.level=40`);
    await each.getByLabel("Your Level").fill("5");
  }
  pages.replace();
  await goTo(page, "Battle", "Who wins");
  await expect(answer).toContainText(/you win 0%/i);
  await pickGame(other, "Pokémon");
  await expect(other.locator(".answer")).toContainText("HKO");
});

test("a page whose files are missing for good does not reload itself", async ({ page, pages }) => {
  pages.broken = /\.wasm/;
  await page.goto(pages.url);
  await expect.poll(() => pages.requests.some((path) => path.includes("mend.js"))).toBe(true);
  await page.waitForLoadState("networkidle");
  await expect(page.getByRole("alert")).toBeVisible();
  expect(pages.requests.filter((path) => path === "/calc/")).toHaveLength(1);
});

for (const [held, earlier] of Object.entries({ "only embed.js": "", "embed.js and a card's files": card })) {
  test(`cards and a duel work for a reader who holds ${held}`, async ({ page, pages, wiki }) => {
    await page.goto(wiki(earlier));
    if (earlier) await expect(page.locator("#card .card")).toContainText("Rockitten");
    pages.replace();
    pages.requests.length = 0;
    await page.goto(wiki(`${card}<tux-calc id="duel" link="${duel}"></tux-calc>`));
    await expect(page.locator("#duel .answer")).toContainText(/you win 0%/i);
    await expect(page.locator("#card .card")).toContainText(/Rockitten.*Speed/);
    expect(askedInVain(pages)).toBe(true);

    // The next page starts from the new release.
    pages.requests.length = 0;
    await page.goto(wiki('<tux-calc rules="go" view="stats"></tux-calc>'));
    await expect(page.locator("tux-calc .card")).toContainText("CP");
    expect(askedInVain(pages)).toBe(false);
  });
}

test("an open embed keeps its reader's edits, and its host is not reloaded", async ({ page, pages, wiki, answer }) => {
  await page.goto(wiki('<input id="draft"><tux-calc b.level="40"></tux-calc>'));
  await page.locator("#draft").fill("Unsaved");
  await page.getByLabel("Your Level").fill("5");
  pages.replace();
  await page.getByRole("button", { name: "Who wins" }).click();
  await expect(answer).toContainText(/you win 0%/i);
  await expect(page.locator("#draft")).toHaveValue("Unsaved");
});

test("a cached embed.html shows a duel", async ({ page, pages, answer }) => {
  pages.broken = /assets|embed-frame/;
  await page.goto(`${pages.url}embed.html`);
  await page.goto("about:blank");
  pages.broken = undefined;
  pages.replace();
  await page.goto(`${pages.url}embed.html#${duel}`);
  await expect(answer).toContainText(/you win 0%/i);
});
