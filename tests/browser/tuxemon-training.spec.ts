import { expect, expectAccessible, expectNoSidewaysScroll, goTo, pick, test, undo, unfoldAll } from "./support.js";

const training = "rules=tuxemon&view=training&a=rockitten&a.level=13&foes=spighter:13";

test("Training: how many battles until level 20, applied and undone", async ({ page, open, answer }) => {
  await open(training);
  await expect(page.getByText("Earns 507 experience.")).toBeVisible();
  await expect(page.getByText(/^12 battles\./)).toBeVisible();
  await page.getByRole("button", { name: "Apply them all" }).click();
  await expect(answer).toContainText("Rockitten at level 20");
  await undo(page);
  await expect(answer).toContainText("Rockitten at level 13");
  await page.getByText("Its experience", { exact: true }).click();
  await page.getByLabel("How you got it").selectOption("traded");
  await page.getByRole("button", { name: "Apply battle" }).click();
  await expect(answer).toContainText("Rockitten at level 14");
  await expect(page.getByLabel("Total experience", { exact: true })).toHaveValue("2957");
});

test("Training: items fill a stat up to its cap", async ({ page, open, answer }) => {
  await open(`${training}&a.training.melee=120`);
  await expect(page.getByText("Raise Melee gives 30. The caps stop 20.")).toBeVisible();
  await page.getByRole("button", { name: "Apply item" }).click();
  await expect(answer).toContainText("150 of 300 training points");
  await expect(page.getByRole("button", { name: "Apply item" })).toBeDisabled();
});

test("Training: a bad reward is named beside its field", async ({ page, open, answer }) => {
  await open(training);
  await page.getByText("How the reward is shared").click();
  await page.getByLabel("Participants").fill("7");
  await expect(page.getByText(/from 1 to 6/)).toBeVisible();
  await expect(answer).toContainText("Not updated");
});

test("Training: a new species has none of the last one's experience", async ({ page, open }) => {
  await open("rules=tuxemon&view=training&a=rockitten&a.level=12&foes=nut:10");
  await page.getByRole("button", { name: "Apply them all" }).click();
  await pick(page, "Your Species", "Bamboon");
  await page.getByLabel("Your Level").fill("5");
  await page.getByLabel("Level to reach").fill("20");
  // (20³ − 5³) / 300 a battle
  await expect(page.getByText(/^27 battles\./)).toBeVisible();
});

test("Training: a level out of reach freezes no other view, and Reset keeps valid work", async ({
  page,
  open,
  answer,
}) => {
  await open(`${training}&until.level=30`);
  await page.getByLabel("Level to reach").fill("200");
  await page.getByLabel("Opponent 1 Level").fill("15");
  await answer.getByRole("button", { name: "Reset level to reach" }).click();
  await expect(page.getByLabel("Level to reach")).toHaveValue("30");
  await expect(page).toHaveURL(/foes=spighter:15/);

  await page.getByLabel("Level to reach").fill("200");
  await goTo(page, "Train", "Stats");
  await page.getByLabel("Your Level").fill("14");
  await expect(answer).toContainText("Rockitten Lv 14");
  await expect(answer).not.toContainText("Not updated");
});

test("Training: Back takes back each Apply, and leaves nothing to undo", async ({ page, open, answer }) => {
  await open(training);
  for (let count = 0; count < 3; count++) await page.getByRole("button", { name: "Apply battle" }).click();
  await expect(answer).toContainText("at level 15");
  for (let count = 0; count < 3; count++) await page.goBack();
  await expect(answer).toContainText("at level 13");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("Training: typing replaces an opponent's level", async ({ page, open }) => {
  await open("rules=tuxemon&view=training");
  await page.getByLabel("Opponent 1 Level").click();
  await page.keyboard.type("10");
  await expect(page.getByLabel("Opponent 1 Level")).toHaveValue("10");
});

test("What would it take: a hurt foe that falls does not also survive", async ({ page, open }) => {
  await open("rules=tuxemon&a=rockitten&a.level=12&b=nut&b.level=10&b.hp=40&hits=1");
  await page.getByText("What would it take?").click();
  await expect(page.getByText(/knocks out in 1 hit: Already/)).toBeVisible();
  await expect(page.locator("p", { hasText: "Foe’s Nut survives 1 hit from 40 HP" })).not.toContainText("Already");
});

test("Stats: food shows the bond it gives, and the doubt", async ({ page, open }) => {
  await open("rules=tuxemon&view=stats&a.warm=salty&a.cold=mild");
  await expect(page.getByText("Mashed Potatoes takes its bond to 35.")).toBeVisible();
  await expect(page.getByText(/every dish give 0/)).toBeVisible();
});

for (const colorScheme of ["light", "dark"]) {
  test(`Training is accessible at 320 px, ${colorScheme}`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 700 });
    await page.emulateMedia({ colorScheme });
    await open(`${training}&reward.method=damage-proportional`);
    await expect(page.getByText("After a battle")).toBeVisible();
    await unfoldAll(page);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}

test("Training: a held item shares the experience, and evolving is applied", async ({ page, open }) => {
  await open("rules=tuxemon&view=training&a=rockitten&a.level=23&a.acquisition=traded&a.item=xp_feeder");
  // Half of 20² × 3 × 1.5.
  await expect(page.getByText("Earns 900 experience")).toBeVisible();
  await page.getByLabel("Evolving into").selectOption("Rockat");
  await expect(page.getByText("By then it has evolved into Rockat")).toBeVisible();
  await page.getByRole("button", { name: "Apply them all" }).click();
  await expect(page.getByText("Earns 600 experience")).toBeVisible();
});
