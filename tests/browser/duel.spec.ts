import { readFile } from "node:fs/promises";
import sirv from "sirv";
import { expect, expectAccessible, expectNoSidewaysScroll, serve, test } from "./support.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const finished = (page) => page.locator('.progress[data-state="done"]').waitFor();
const rowsOf = (page) => page.locator("tbody tr");

for (const rules of ["rules=tuxemon", "rules=tuxemon-design&damageDivisor=20"]) {
  test(`${rules}: a duel has a sentence, openings and charts, and follows edits`, async ({ page, open, answer }) => {
    await open(`${rules}&view=duel&a.level=5&b.level=40`);
    await expect(answer).toContainText(/Lv 5 Memnomnom beats Lv 40 Spighter (0|<0.01)% of the time/);
    await expect(page.getByText(/From level \d+, Memnomnom is the favourite/)).toBeVisible();
    await expect(page.getByRole("table", { name: "Openings" })).toBeVisible();
    await expect(page.getByRole("slider", { name: "Chance by length of the fight" })).toBeAttached();
    await button(page, "Swap").click();
    await expect(answer).toContainText(/Lv 40 Spighter beats Lv 5 Memnomnom (100|>99.99)% of the time/);
  });

  test(`${rules}: an order is set step by step, and holds at every level`, async ({ page, open }) => {
    await open(`${rules}&view=duel`);
    await page.getByLabel("First Plays").selectOption("order");
    await page.getByLabel("First Step 2").selectOption("");
    await expect(page).toHaveURL(/policy\.a=\w+,\w+,\w+(&|$)/);
    await finished(page);
    await expect(page.getByText(/Memnomnom is (not )?the favourite/)).toBeVisible();
  });

  test(`${rules}: a row of Everyone opens its duel, with the same chance`, async ({ page, open, answer }) => {
    await open(`${rules}&view=everyone&roster.level=18&b.level=70&b.stages.melee=3&search=rockitten`);
    await finished(page);
    const win = await rowsOf(page).locator("td").first().innerText();
    await rowsOf(page).getByRole("button").first().click();
    await expect(answer).toContainText(`beats Lv 18 Rockitten ${win} of the time`);
    await expect(page).not.toHaveURL(/b\.stages/);
  });

  test(`${rules}: a threat opens its attack`, async ({ page, open, answer }) => {
    await open(`${rules}&view=everyone&everyone=defence`);
    await finished(page);
    const [move, damage] = await rowsOf(page).first().locator("td").allTextContents();
    await rowsOf(page).getByRole("button").first().click();
    await expect(answer).toContainText(`${move} → Memnomnom`);
    await expect(answer).toContainText(`${damage} damage`);
  });

  for (const view of ["duel&policy.b=random", "everyone", "everyone&everyone=attack", "everyone&everyone=coverage"]) {
    test(`${rules}: ${view} is accessible and fits 320 px`, async ({ page, open }) => {
      await page.setViewportSize({ width: 320, height: 640 });
      await page.emulateMedia({ colorScheme: rules.includes("design") ? "dark" : "light" });
      await open(`${rules}&view=${view}`);
      await finished(page);
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    });
  }
}

test("Cancel ends the Worker and keeps the rows so far; leaving the view ends it too", async ({ page, open }) => {
  await open("rules=tuxemon&view=everyone&policy.a=random&roster.policy=random&a.level=60");
  await rowsOf(page).first().waitFor();
  await button(page, "Cancel").click();
  await expect(page.getByText(/Stopped at \d+ of \d+/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(rowsOf(page).first()).toBeVisible();

  await button(page, "Run again").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByRole("navigation", { name: "Views" }).getByText("Battle", { exact: true }).click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("exports hold the rows that match, in their order", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("rules=tuxemon-design&view=everyone&search=rock&sort=-name");
  await finished(page);
  const names = await rowsOf(page).locator(".row-link > :first-child").allInnerTexts();
  expect(names).toContain("Rockitten");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download CSV").click()]);
  const [headings, ...lines] = (await readFile(await download.path(), "utf8")).trim().split("\r\n");
  expect(headings).toBe("Species,Types,Level,Win %,Lose %,Draw %,Unresolved %,Mean turns,Notes");
  expect(lines.map((line) => line.split(",")[0])).toEqual(names);

  await button(page, "Copy wikitable").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("|-\n| Rockitten || ");
});

test("a bad level for the roster is named beside its field", async ({ page, open }) => {
  await open("rules=tuxemon-design&view=everyone");
  await page.getByLabel("Their level").fill("0");
  await expect(page.getByRole("alert")).toContainText("Their level must be");
});

test("the Worker starts when the scripts come from another origin", async ({ page, answer }) => {
  const files = sirv("dist/site", { dev: true });
  const scripts = await serve((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    files(request, response);
  });
  const html = (await readFile("dist/site/index.html", "utf8")).replaceAll('="./', `="${scripts.origin}/`);
  const host = await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html));
  try {
    await page.goto(`${host.origin}/#rules=tuxemon-design&view=duel`);
    await expect(answer).toContainText("Lv 20 Memnomnom beats Lv 20 Spighter");
    expect(page.workers()[0].url()).toMatch(/^blob:/);
  } finally {
    scripts.close();
    host.close();
  }
});
