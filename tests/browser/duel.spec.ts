import { readFile } from "node:fs/promises";
import sirv from "sirv";
import {
  downloadedCsv,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  finished,
  goTo,
  pick,
  serve,
  test,
} from "./support.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const rowsOf = (page) => page.locator("tbody tr");

for (const rules of ["rules=tuxemon", "rules=tuxemon-design&damageDivisor=20"]) {
  test(`${rules}: a duel has a sentence, openings and charts, and follows edits`, async ({ page, open, answer }) => {
    await open(`${rules}&view=duel&a.level=5&b.level=40`);
    await expect(answer).toContainText(/Your Memnomnom vs Spighter\s*You win (0|<0.01)%/);
    await expect(page.getByText(/From level \d+, your Memnomnom is the favourite/)).toBeVisible();
    await expect(page.getByRole("table", { name: "Openings" })).toBeVisible();
    await finished(page);
    await expect(button(page, "Run again")).toHaveCount(0);
    await button(page, "Swap").click();
    await expect(answer).toContainText(/Your Spighter vs Memnomnom\s*You win (100|>99.99)%/);
  });

  test(`${rules}: an order is set step by step, and holds at every level`, async ({ page, open }) => {
    await open(`${rules}&view=duel`);
    await page.getByLabel("Your Plays").selectOption("order");
    await page.getByLabel("Your Step 2").selectOption("");
    await expect(page).toHaveURL(/policy\.a=\w+,\w+,\w+(&|$)/);
    await finished(page);
    await expect(page.getByText(/Memnomnom is (not )?the favourite/)).toBeVisible();
  });

  test(`${rules}: a row of Everyone opens its duel, with the same chance`, async ({ page, open, answer }) => {
    await open(`${rules}&view=everyone&roster.level=18&b.level=70&b.stages.melee=3&search=rockitten`);
    await finished(page);
    const win = await rowsOf(page).locator("td").first().textContent();
    await rowsOf(page).getByRole("button").first().click();
    await expect(answer).toContainText(`vs RockittenYou win ${win}`);
    await expect(page).not.toHaveURL(/b\.stages/);
  });

  test(`${rules}: a threat opens its attack`, async ({ page, open, answer }) => {
    await open(`${rules}&view=everyone&everyone=defence`);
    await finished(page);
    const [move, damage] = await rowsOf(page).first().locator("td").allTextContents();
    await rowsOf(page).getByRole("button").first().click();
    await expect(answer).toContainText(`${move} on your Memnomnom`);
    await expect(answer).toContainText(`${damage} damage`);
  });

  for (const view of [
    "duel&policy.b=random",
    "duel&policy.a=best&policy.b=best",
    "everyone",
    "everyone&everyone=attack",
    "everyone&everyone=coverage",
  ]) {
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

test("a fresh visit advises a move against the real foe, and a new species keeps that", async ({
  page,
  open,
  answer,
}) => {
  await open("rules=tuxemon");
  await page.getByText("Who wins", { exact: true }).click();
  await expect(page).toHaveURL(/policy\.a=best&policy\.b=random/);
  await expect(answer).toContainText(/Use [\w ]+: you win/);
  await expect(page.getByRole("table", { name: "This turn" })).toBeVisible();
  await pick(page, "Foe’s Species", "Nut");
  await expect(page.getByLabel("Foe’s Plays")).toHaveValue("random");
});

test("Stop ends the Worker and keeps the rows so far, as partial; leaving ends it too", async ({
  page,
  open,
  answer,
}) => {
  await open("rules=tuxemon&view=everyone&policy.a=random&roster.policy=random&a.level=60");
  await rowsOf(page).first().waitFor();
  await button(page, "Stop").click();
  await expect(page.getByText(/Stopped at \d+ of \d+/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(answer).toContainText(/Partial: only the first \d+ of 411 species/);
  await expect(answer).not.toContainText("Best counters");
  expect((await downloadedCsv(page))[1]).toMatch(/Partial: only the first \d+ of 411 species/);

  await button(page, "Run again").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await goTo(page, "Battle");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("exports hold the rows that match, in their order", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("rules=tuxemon-design&view=everyone&search=rock&sort=-name");
  await finished(page);
  const names = await rowsOf(page).locator(".row-link > :first-child").allInnerTexts();
  expect(names).toContain("Rockitten");

  const [headings, ...lines] = await downloadedCsv(page);
  expect(headings).toBe("Foe,Types,Level,You win %,Foe wins %,Draw %,Unresolved %,Mean turns,Notes,About");
  expect(lines[0]).toMatch(/Duels of your Lv 20 Memnomnom.*Filtered to.*Rules: Tuxemon Design\./);
  expect(lines.map((line) => line.split(",")[0])).toEqual(names);

  await button(page, "Copy wikitable").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/\|\+ Duels of your.*\|-\n\| Rockitten \|\| /s);
});

test("an order is mended when the level or the monster changes", async ({ page, open, answer }) => {
  await open("rules=tuxemon&view=duel");
  await page.getByLabel("Your Plays").selectOption("order");
  await page.getByLabel("Your Level").fill("2");
  await expect(page.locator(".news")).toContainText("no longer fits");
  await expect(answer).toContainText(/Your Memnomnom.*you win/i);
  await pick(page, "Your Species", "Bamboon");
  await expect(page.getByLabel("Your Plays")).toHaveValue("best");
  await expect(answer).toContainText(/Your Bamboon.*you win/i);
});

test("a mirror duel tells its sides apart, on screen and in an export", async ({ page, open, answer }) => {
  await open("rules=tuxemon&view=duel&a=rockitten&b=rockitten&b.status=poison");
  await finished(page);
  await expect(answer.locator(".legend")).toContainText(/You [\d.<>]+% Foe [\d.<>]+%/);
  const [headings, first] = await downloadedCsv(page);
  expect(headings).toContain("You win %,Foe wins %");
  expect(first).toMatch(/Your Lv 20 Rockitten against Lv 20 Rockitten.*Foe: Poison.*Rules: Tuxemon 2026/);
});

test("an earlier input's figures go at once, and Back has them without work", async ({ page, open, answer }) => {
  await open("rules=tuxemon&view=duel");
  await finished(page);
  const before = await answer.innerText();
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.getByLabel("Your Level").fill("50");
  await expect(answer).toContainText("Playing out");
  await expect(page.getByRole("main")).not.toContainText("You win");
  await page.goBack();
  await expect(answer).toHaveText(before, { useInnerText: true });
});

test("Targets count the likely uses, say what the foes are, and hide the fan-made", async ({ page, open }) => {
  await open("rules=pokemon&view=everyone&everyone=attack&a.moves=earthquake&sort=uses");
  await finished(page);
  await expect(page.getByText(/Each foe has 31 IVs, no EVs.*no item/)).toBeVisible();
  const [, ...lines] = await downloadedCsv(page);
  const chances = lines.map((line) => line.split(",")).flatMap((cells) => (cells[7] ? Number(cells[8]) : []));
  expect(chances.length).toBeGreaterThan(500);
  expect(Math.min(...chances)).toBeGreaterThanOrEqual(50);
  expect(lines.join()).not.toContain("Syclant");

  await page.getByText("The foes").click();
  await button(page, "Fan-made species").click();
  await finished(page);
  expect((await downloadedCsv(page)).join()).toContain("Syclant");
});

test("a bad level for the roster is named beside its field", async ({ page, open }) => {
  await open("rules=tuxemon-design&view=everyone");
  await page.getByText("The foes").click();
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
    await expect(answer).toContainText("You win");
    expect(page.workers()[0].url()).toMatch(/^blob:/);
  } finally {
    scripts.close();
    host.close();
  }
});
