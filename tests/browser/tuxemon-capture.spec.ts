import { expect, expectAccessible, expectNoSidewaysScroll, test, unfoldAll } from "./support.js";

const capture = "rules=tuxemon&view=capture&b=rockitten&b.level=17";
const ivs = "rules=tuxemon&view=ivs";

test("Capture: the chance follows the HP and the ball", async ({ page, open, answer }) => {
  await open(capture);
  await expect(answer).toContainText("50.6%");
  await expect(answer).toContainText("1.97 throws");
  await page.getByLabel("Target’s HP").fill("1");
  await expect(answer).toContainText("98.3%");
  await expect(page.getByLabel("Capture chance by HP")).toHaveAttribute("aria-valuetext", /^1 HP: No bad status 98.3%/);
  await page.getByRole("button", { name: "Ancient Tuxeball" }).click();
  await expect(answer).toContainText("100%");
  await page.getByLabel("Ball", { exact: true }).selectOption("tuxeball_park");
  await expect(answer).toContainText("Not modelled");
});

test("IVs: a further reading narrows them, and they can be set on the monster", async ({ page, open, answer }) => {
  await open(`${ivs}&a=rockitten&a.cold=mild&readings=13::::::130`);
  await expect(answer).toContainText("4–5");
  await page.getByRole("button", { name: "Add a reading" }).click();
  await page.getByLabel("Reading 2 Speed").fill("137");
  await expect(answer).not.toContainText("4–5");
  await page.getByRole("button", { name: "Set on Rockitten" }).click();
  await expect(page).toHaveURL(/a\.ivs\.speed=5/);
});

test("IVs: a mistake is named, and fixed with one tap", async ({ page, open, answer }) => {
  await open(ivs);
  await expect(answer).toContainText("Memnomnom’s IVs");
  await page.getByLabel("Reading 1 Level").fill("19");
  await expect(answer).toContainText("No IVs fit");
  await page.getByRole("button", { name: "Use this: Reading 1 fits level 20" }).click();
  await expect(answer).toContainText("Memnomnom’s IVs");
  await page.getByLabel("Reading 1 Melee").fill("x");
  await expect(page.getByRole("alert")).toContainText("(number 1, melee) must be a whole number");
});

for (const link of [`${capture}&ball=tuxeball_male`, `${ivs}&readings=19:142:231,21`]) {
  test(`${link} is accessible at 320 px`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(link);
    await page.locator(".answer").waitFor();
    await unfoldAll(page);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}
