import { expect, expectAccessible, pick, test } from "./support.js";

test("the address holds the scenario through reload and back", async ({ page, open, answer }) => {
  await open("rules=tuxemon-design");
  await pick(page, "Foe’s Species", "rockit");
  await page.getByLabel("Foe’s Level").fill("33");
  await expect(page).toHaveURL(/#rules=tuxemon-design&b=rockitten&b\.level=33$/);

  await page.reload();
  await expect(page.getByLabel("Foe’s Level")).toHaveValue("33");
  await page.goBack();
  await expect(page.getByLabel("Foe’s Level")).toHaveValue("20");
  await page.goBack();
  await expect(answer).toContainText("on Spighter");
});

test("Share copies the link", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("rules=tuxemon-design&a.level=7");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("a bad link opens with what was valid, and shows the rest as text", async ({ page, open }) => {
  await open("rules=tuxemon-design&a=<img src=x>&b=rockitten&b.level=0");
  await expect(page.getByRole("alert")).toContainText("“<img src=x>”");
  await expect(page.getByRole("alert")).toContainText("Foe’s level must be a whole number from 1 to 100");
  await expect(page.getByLabel("Foe’s Species")).toHaveValue("Rockitten");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a half-typed value shows its message beside its field, and the last answer stays, stale", async ({
  page,
  open,
  answer,
}) => {
  await open("rules=tuxemon-design&damageDivisor=20&move=slice");
  const level = page.getByLabel("Your Level");
  for (const typed of ["", "0", "NaN"]) {
    await level.fill(typed);
    await expect(level).toHaveAccessibleDescription(/Level must be a whole number from 1 to 100/);
    await expect(answer).toContainText("Not updated");
    await expect(answer).toContainText("22–30");
  }
  await expectAccessible(page);
  await answer.getByRole("button", { name: /Reset/ }).click();
  await expect(answer).not.toContainText("Not updated");
});

test("the theme switches, and is remembered", async ({ page, open }) => {
  await open();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Light or dark" }).click();
  await page.reload();
  await expect(page.locator("#app")).toHaveCSS("background-color", "rgb(16, 17, 25)");
});
