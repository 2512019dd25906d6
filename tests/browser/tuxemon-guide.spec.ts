import { expect, goTo, pick, test } from "./support.js";

const title = (page) => page.locator(".guide-title");
const panel = (page, name) => page.locator(".card").filter({ has: page.getByRole("heading", { name }) });
const link = (within, name) => within.getByRole("link", { name, exact: true }).first();
const scrolled = (page) => page.evaluate(() => scrollY);

test("a species has its range at any level, where it is found, and its counters", async ({ page, open }) => {
  await open("rules=tuxemon&view=species&a=spighter");
  await page.getByLabel("Level", { exact: true }).fill("8");
  await expect(page.getByRole("row", { name: /^HP/ })).toContainText("100–126");
  await pick(page, "Search the guide", "squab");
  await expect(panel(page, "Where it is found")).toContainText("Day · Lv 8–11 · one in 90.9 steps");
  await expect(panel(page, "Best counters").getByRole("link")).toHaveCount(5, { timeout: 40_000 });
});

test("each name leads to its page, which opens at its top, and Back returns to the spot", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open("rules=tuxemon&view=species&a=aardorn");
  const evolved = link(panel(page, "Evolution"), "Aardart");
  await evolved.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const top = await scrolled(page);
  expect(top).toBeGreaterThan(0);
  await expect(evolved).toHaveAttribute("href", "#rules=tuxemon&view=species&a=aardart");
  await evolved.click();
  await expect(title(page)).toHaveText("Aardart");
  await expect(title(page)).toBeFocused();
  await expect.poll(() => scrolled(page)).toBe(0);
  await page.goBack();
  await expect(title(page)).toHaveText("Aardorn");
  await expect.poll(() => scrolled(page)).toBe(top);

  const route = link(panel(page, "Where it is found"), "Route 2 (Spyder)");
  await route.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const lower = await scrolled(page);
  await route.click();
  await expect(title(page)).toHaveText("Route 2 (Spyder)");
  await page.goBack();
  await expect.poll(() => scrolled(page)).toBe(lower);
  await page.goForward();

  await link(page, "Marion").click();
  await link(panel(page, "Party"), "Lick Lash").click();
  await expect(link(panel(page, /^Who learns it/), "Aardorn")).toBeVisible();
  await page.goBack();
  await page.getByRole("button", { name: "Plan this fight" }).click();
  await expect(page).toHaveURL(/view=challenge.*trainer=\w*marion/);
  await goTo(page, "Guide");
  await expect(page).toHaveURL(/view=dex/);
});

test("the index's search finds every kind, and a trainer opens though a wild fight was set", async ({ page, open }) => {
  await open("rules=tuxemon&view=dex&wild=nut");
  await page.getByLabel("Search").fill("marion");
  await link(page.getByRole("region", { name: "Elsewhere in the guide" }), "Marion").click();
  await expect(panel(page, "The fight")).toContainText("$140");
});

test("a place ranks its wild monsters for a party, and marks rows of 2025", async ({ page, open }) => {
  await open("rules=tuxemon&view=place&place=spyder_route1");
  await pick(page, "Add a monster", "Rockitten");
  await expect(panel(page, "Best for Rockitten to train on")).toContainText("Day: 29 a fight and 3.2 a step.");
  await pick(page, "Search the guide", "Taba");
  await expect(page.locator(".guide-tag", { hasText: "2025" }).first()).toBeVisible();
});

test("a look at your own monster's species leaves its build alone", async ({ page, open }) => {
  await open("rules=tuxemon&view=technique&move=ram&a=rockitten&a.ivs.hp=9");
  await pick(page, "Search the guide", "Rockitten");
  await expect(title(page)).toHaveText("Rockitten");
  await expect(page).toHaveURL(/a\.ivs\.hp=9/);
});

test("the design rules keep the species, with their own stats", async ({ page, open }) => {
  await open("rules=tuxemon&view=species&a=agnite");
  await page.getByRole("button", { name: "Design" }).click();
  await expect(panel(page, "Stats at level 20")).toContainText("no Experience");
  await expect(title(page)).toHaveText("Agnite");
});
