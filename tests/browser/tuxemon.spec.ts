import { expect, pick, test } from "./support.js";

test("the page opens on the shipped rules, and switching keeps the monsters", async ({ page, open, answer }) => {
  await open();
  await expect(page.getByRole("button", { name: "2026" })).toHaveAttribute("aria-pressed", "true");
  await pick(page, "Your Species", "rockit");
  await page.getByText("HP left, status, IVs, training").first().click();
  await page.getByLabel("Your Melee IVs").fill("15");

  await page.getByRole("button", { name: "Design" }).click();
  await expect(page).toHaveURL(/#rules=tuxemon-design&a=rockitten$/);
  await expect(answer).toContainText("on Spighter");
  await page.getByRole("button", { name: "2026" }).click();
  await expect(page).toHaveURL(/#rules=tuxemon&a=rockitten&a\.ivs\.melee=15$/);
});

test("the rule set is remembered for a bare address", async ({ page, open, site }) => {
  await open();
  await page.getByRole("button", { name: "Design" }).click();
  await expect(page).toHaveURL(/tuxemon-design/);
  await page.goto(site);
  await expect(page).toHaveURL(/#rules=tuxemon-design$/);
});

test("Battle: a status changes the odds, and the answer can be asked backwards", async ({ page, open, answer }) => {
  // 216 × 27 × 1.5 / 189 = 46 of 189 HP; a burn takes 23 more each round.
  await open("rules=tuxemon&move=ram");
  await expect(answer).toContainText("46 damage");
  await expect(answer).toContainText("KO in 5 uses always");
  await page.getByText("HP left, status, IVs, training").last().click();
  await page.getByLabel("Foe’s Status").selectOption("burn");
  await expect(answer).toContainText("KO in 3 uses always");
  await expect(page.getByText("Spighter has Burn (loses 23 HP each round).")).toBeVisible();

  // Level 27: 272 × 34 × 1.5 / 189 = 73, and two of those with the burn take 192.
  await page.getByText("What would it take?").click();
  await expect(page.getByText("Memnomnom knocks out in 2 hits: From level 27")).toBeVisible();
});
