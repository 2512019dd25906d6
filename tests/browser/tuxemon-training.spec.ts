import { expect, expectAccessible, expectNoSidewaysScroll, test, unfoldAll } from "./support.js";

const training = "rules=tuxemon&view=training&a=rockitten&a.level=13&foes=spighter:13";

test("Training: how many battles until level 20, applied and undone", async ({ page, open, answer }) => {
  await open(training);
  await expect(page.getByText("Earns 507 experience.")).toBeVisible();
  await expect(page.getByText(/^12 battles\./)).toBeVisible();
  await page.getByRole("button", { name: "Apply them all" }).click();
  await expect(answer).toContainText("Rockitten at level 20");
  await page.getByRole("button", { name: "Undo" }).first().click();
  await expect(answer).toContainText("Rockitten at level 13");
  await page.getByText("Its experience and bond").click();
  await page.getByLabel("How you got it").selectOption("traded");
  await page.getByRole("button", { name: "Apply battle" }).click();
  await expect(answer).toContainText("Rockitten at level 14");
  await expect(page.getByLabel("Total experience")).toHaveValue("2957");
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
  await expect(answer).toContainText("Stale");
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
