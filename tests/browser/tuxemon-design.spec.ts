import { expect, expectAccessible, goTo, pick, test } from "./support.js";

const design = "rules=tuxemon-design";

test("Battle: build the worked example by hand, and read its odds", async ({ page, open, answer }) => {
  await open(design);
  for (const owner of ["Your", "Foe’s"]) {
    await pick(page, `${owner} Species`, "custom");
    await page.getByLabel(`${owner} Level`).fill("50");
  }
  await page.getByRole("button", { name: "Give it a custom one" }).click();
  await expect(answer).toContainText("1594–2156");
  await page.getByText("Conditions", { exact: true }).click();
  await page.getByLabel("Damage divisor", { exact: true }).fill("20");
  await expect(answer).toContainText("80–108");
  await expect(answer).toContainText("KO in 2 uses 16.6% in 3 always");
  await expect(page.getByText("A critical hit deals 120–162.")).toBeVisible();
  await page.getByText("Show the working").click();
  await expect(page.getByText("50 × 227 × 0.25 × 150 × 1 ÷ 227 ÷ 20 = 93.75")).toBeVisible();
  await expect(answer).toBeInViewport();
});

test("Battle: both sides' moves are one tap away, and the sides swap", async ({ page, open, answer }) => {
  await open(`${design}&damageDivisor=20`);
  await expect(page.locator(".moves button")).toHaveCount(8);
  await page.getByRole("button", { name: /^Slice/ }).click();
  await expect(answer).toContainText("Slice on Spighter");
  await page.getByRole("button", { name: /^Wing Tip/ }).click();
  await expect(answer).toContainText("Wing Tip on your Memnomnom");
  await page.getByRole("button", { name: "Swap" }).click();
  await expect(page.getByLabel("Your Species")).toHaveValue("Spighter");
});

test("Battle: a species is picked by keyboard, and an unknown one gets the nearest names", async ({
  page,
  open,
  answer,
}) => {
  await open(design);
  const species = page.getByLabel("Foe’s Species");
  await species.fill("rockiten");
  await expect(page.getByRole("alert")).toContainText("the nearest are Rockitten");
  await species.fill("agni");
  await expectAccessible(page);
  await species.press("ArrowDown");
  await species.press("Enter");
  await expect(answer).toContainText("on Agnigon");
});

test("Stats: tastes and Experience give the worked example, and a cap is enforced", async ({ page, open, answer }) => {
  await open(`${design}&view=stats`);
  await page.getByText("Steps, tastes, Experience").first().click();
  await page.getByLabel("Your Warm taste").selectOption("peppy");
  await page.getByLabel("Your Cold taste").selectOption("soft");
  const melee = page.getByLabel("Your Melee Experience");
  await melee.fill("10");
  await expect(answer.locator("dl").first().locator("strong")).toHaveText(["72", "154", "43", "48", "144", "132"]);
  await expect(page.getByRole("row", { name: "Species Stat 54 108 36 36 108 90" })).toBeVisible();
  await expect(page.locator(".foods tbody td")).toHaveCount(25);
  await expect(page.getByRole("cell", { name: "Great" })).toHaveCount(1);
  await page.getByRole("slider", { name: "Stats by level" }).press("End");
  await expect(page.getByText("Level 100: HP 288")).toBeVisible();

  await melee.fill("22");
  await expect(melee).toHaveAccessibleDescription(/from 0 to 21, its cap at level 20/);
});

test("Training: apply a battle and an item, undo, and plan ahead", async ({ page, open, answer }) => {
  await open(`${design}&view=training`);
  await page.getByRole("button", { name: "Add an opponent" }).click();
  await expect(page.getByText("Earns +2 HP, +2 Armour and +2 Ranged.")).toBeVisible();
  await page.getByRole("button", { name: "Apply battle" }).click();
  await expect(answer).toContainText("6 of 43");
  await page.getByRole("button", { name: "Apply item" }).click();
  await expect(answer).toContainText("16 of 43");
  await page.getByRole("button", { name: "Undo" }).first().click();
  await expect(answer).toContainText("6 of 43");

  await page.getByLabel("Melee Wanted Experience").fill("54");
  await expect(page.getByText("It fits from level 50.")).toBeVisible();
  await page.getByLabel("Their level").fill("1");
  await expect(page.getByText("No species is higher at that level.")).toBeVisible();
});

test("Dex: search, filter, sort, open a row, and read the type chart", async ({ page, open, answer }) => {
  await open(`${design}&view=dex`);
  await page.getByLabel("Search").fill("agni");
  await page.getByLabel("Type", { exact: true }).selectOption("shadow");
  await expect(page.getByRole("rowheader")).toHaveText([/Agnigon/]);

  await page.getByRole("button", { name: "Type chart" }).click();
  await expect(page.getByRole("row", { name: "Normal 1 1 1 1 1 1 ½ 1 1 1 1 1 1" })).toBeVisible();

  await page.getByRole("button", { name: "Techniques" }).click();
  await page.getByRole("button", { name: "Base Power" }).click();
  await expect(page.getByRole("row").nth(1)).toContainText("50%");
  await page.getByRole("button", { name: /^Adamantine/ }).click();
  await page.getByRole("button", { name: "Try it in battle" }).click();
  await expect(answer).toContainText("Adamantine on Spighter");
});

test("Dex: Back finds the same place, order and rows, and the new view opens at its top", async ({ page, open }) => {
  await open("rules=tuxemon&view=dex");
  await page.getByRole("button", { name: "Name" }).click();
  await page.getByRole("button", { name: /^Show more/ }).click();
  const row = page.locator(".row-link").nth(90);
  await row.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const [name, top] = [await row.innerText(), await page.evaluate(() => scrollY)];
  await row.click();
  await expect(page.getByRole("heading", { name: /^Stats at level/ })).toBeVisible();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect(row).toHaveText(name, { useInnerText: true });
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
});

test("Dex: its search does not filter Counters", async ({ page, open }) => {
  await open(`${design}&view=dex`);
  await page.getByLabel("Search").fill("agni");
  await goTo(page, "Team", "Counters");
  await expect(page.getByText("411 of 411 species", { exact: true })).toBeVisible();
});

// The Lab's table in docs/balance.md: 43.06 gives three turns at level 20, and too few at level 50.
for (const [view, level, least, most] of [
  ["battle", 20, 39, 48],
  ["duel", 50, 70, 200],
  ["everyone", 20, 39, 48],
]) {
  test(`${view}: one tap gives fights of three turns at level ${level}`, async ({ page, open, answer }) => {
    await open(`${design}&view=${view}&a.level=${level}`);
    const offer = page.locator(".layout-notes").getByRole("button", { name: "Make fights last three turns" });
    await offer.click();
    await expect(answer).toContainText("Damage divisor", { timeout: 60_000 });
    const divisor = Number(page.url().match(/damageDivisor=([\d.]+)/)[1]);
    expect(divisor).toBeGreaterThan(least);
    expect(divisor).toBeLessThan(most);
    await page.goBack();
    await expect(offer).toBeVisible();
  });
}
