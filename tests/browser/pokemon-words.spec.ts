import { expect, expectAccessible, test } from "./support.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const field = (page, name) => page.getByLabel(name, { exact: true });

test("the workshop refuses a blank effect and 150% accuracy, and a status move has no power", async ({
  page,
  open,
}) => {
  await open("rules=pokemon&view=workshop");
  await press(page, "New move");
  await field(page, "Name").fill("Glower");
  await field(page, "Accuracy (%)").fill("150");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText(/must be from 0% to 100%, in steps of 1%\.?$/);
  await field(page, "Accuracy (%)").fill("90");
  await field(page, "Category").selectOption("status");
  await expect(field(page, "Power")).toHaveCount(0);
  await page.getByText("Effects", { exact: true }).click();
  await press(page, "Add an effect");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText("Effect 1 does nothing");
  await expectAccessible(page);
  await press(page, "Remove effect 1");
  await press(page, "Save");
  await expect(page.getByText("Status move · 90% accuracy")).toBeVisible();
});

test("the Dex says what an ability changes in a species' matchups", async ({ page, open }) => {
  await open("rules=pokemon&view=dex");
  await field(page, "Search").fill("Wash Rotom");
  await page.getByRole("button", { name: "Rotom-Wash" }).first().click();
  await expect(page.getByRole("region", { name: "About Rotom-Wash" })).toContainText(
    /With Levitate\s*immune to Ground/,
  );
});
