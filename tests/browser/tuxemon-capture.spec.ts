import { expect, expectAccessible, expectNoSidewaysScroll, goTo, test, unfoldAll } from "./support.js";

const capture = "rules=tuxemon&view=capture&b=rockitten&b.level=17";
const ivs = "rules=tuxemon&view=ivs";

test("Capture: the chance follows the HP and the ball", async ({ page, open, answer }) => {
  await open(capture);
  await expect(answer).toContainText("50.6%");
  await expect(answer).toContainText("1.97 throws");
  await page.getByLabel("Foe’s HP left").fill("1");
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
  await open(`${ivs}&readings=20:142:231`);
  await expect(answer).toContainText("Memnomnom’s IVs");
  await page.getByLabel("Reading 1 Level").fill("19");
  await expect(answer).toContainText("No IVs fit");
  await page.getByRole("button", { name: "Use this: Reading 1 fits level 20" }).click();
  await expect(answer).toContainText("Memnomnom’s IVs");
  await page.getByLabel("Reading 1 Melee").fill("x");
  await expect(page.getByLabel("Reading 1 Melee")).toHaveAccessibleDescription(/^Melee must be a whole number/);
  await answer.getByRole("button", { name: "Reset that entry" }).click();
  await expect(page.getByLabel("Reading 1 Melee")).toHaveValue("231");
});

test("Capture: HP may be a share, and nothing that has fainted is caught", async ({ page, open, answer }) => {
  await open("rules=tuxemon&view=capture&b=rockitten&b.stats.hp=108");
  await page.getByLabel("Foe’s HP left").fill("33%");
  await expect(answer).toContainText("36 / 108 HP");
  await expect(page.getByLabel("Foe’s Status")).not.toContainText("Faint");
  await goTo(page, "Battle", "Damage");
  await unfoldAll(page);
  await expect(page.getByLabel("Foe’s Status")).not.toContainText("Faint");
});

test("IVs: the other views get the monster of the latest reading", async ({ page, open }) => {
  const readings = "13:107:188:82:94:169:130,14:112:197:86:98:177:137";
  await open(`${ivs}&a=rockitten&a.warm=salty&a.cold=mild&a.hp=30&readings=${readings}`);
  await page.getByRole("button", { name: "Set on Rockitten" }).click();
  await expect(page.getByRole("button", { name: "Set on Rockitten" })).toBeDisabled();
  await goTo(page, "Battle");
  await expect(page.getByLabel("Your Level")).toHaveValue("14");
  await expect(page.getByRole("region", { name: "You", exact: true })).toContainText(/ 112 HP/);
});

test("IVs: the latest reading's training goes with it, and earlier readings keep theirs", async ({ page, open }) => {
  await open(`${ivs}&a=rockitten&readings=13:107,50:302::::::20`);
  await page.getByRole("button", { name: "Set on Rockitten" }).click();
  await expect(page).toHaveURL(/a\.training\.hp=20&.*readings=13:107::::::0:0:0:0:0:0,/);
});

test("IVs: nothing is concluded from the example", async ({ page, open, answer }) => {
  await open(ivs);
  await expect(answer).toContainText("An example");
  await expect(page.getByRole("button", { name: /^Set on/ })).toHaveCount(0);
  await page.getByLabel("Reading 1 HP").fill("140");
  await expect(page).toHaveURL(/readings=20:140$/);
  await expect(answer.locator("dd")).toHaveText(["5", ...Array(5).fill("Any")]);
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
