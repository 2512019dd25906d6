import { expect, expectNoSidewaysScroll, expectSoundLayout, pick, test } from "./support.js";

test.use({ viewport: { width: 360, height: 740 } });

const button = (page, name) => page.getByRole("button", { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });

test("Stats gives CP and prices, and keeps its answer while a level is half typed", async ({ page, open, answer }) => {
  await open("rules=go&view=stats&a=mewtwo&a.level=40");
  await expect(answer).toContainText("4178 CP");
  await expect(page.locator(".go-costs dd")).toHaveText(["250,000", "0", "296"]);
  await button(page, "Lucky").click();
  await button(page, "Shadow").click();
  await expect(page.locator(".go-costs dd")).toHaveText(["300,000", "0", "360"]);

  await field(page, "Level").fill("20.2");
  await expect(page.getByRole("alert")).toContainText("in steps of 0.5");
  await expect(answer).toContainText(/Stale.*4178 CP/);
  await field(page, "Level").fill("50");
  await expect(answer).toContainText("4724 CP");

  await pick(page, "Species", "Magikarp");
  await expect(page.getByRole("row", { name: /Gyarados-Mega/ })).toContainText("5332");
});

test("a predicted form says so", async ({ page, open }) => {
  await open("rules=go&a=basculegion");
  await expect(page.locator(".layout-notes")).toContainText("only a prediction");
});

test("the IV finder narrows to one fit, which opens in Stats", async ({ page, open, answer }) => {
  await open("rules=go&view=ivs&a=lunala&seen.cp=2219");
  await expect(answer).toContainText("spreads fit");
  await expect(page.getByRole("heading", { name: "Equal CP, different stats" })).toBeVisible();
  await field(page, "Origin").selectOption("raid");
  await expect(answer).toContainText("10/10/10 is the only fit");
  await page.getByRole("button", { name: "10/10/10" }).click();
  await expect(answer).toContainText(/Lv 20.*2219 CP/);
});

test("the IV finder shows thousands of fits a page at a time", async ({ page, open, answer }) => {
  await open("rules=go&view=ivs&a=shedinja&seen.cp=10&seen.level=1");
  await expect(answer).toContainText("4,096 spreads fit");
  await expect(page.getByRole("table", { name: "Every fit" }).getByRole("row")).toHaveCount(16);
});

test("League ranks a spread, and says why one has no rank", async ({ page, open, answer }) => {
  await open("rules=go&view=league&a=beheeyem&a.ivs.attack=1&a.ivs.defense=4&a.ivs.stamina=12");
  await button(page, "Ultra").click();
  await expect(answer).toContainText(/Rank 745 of 4,096.*level 40.*2489 CP/);
  await field(page, "IV floor").fill("10");
  await expect(answer).toContainText("under the floor of 10");
});

test("Battle switches from a gym to a trainer battle", async ({ page, open, answer }) => {
  await open("rules=go&view=battle&a=mewtwo&b=machamp&move.power=95");
  await expect(answer).toContainText("166 damage");
  await field(page, "Weather").selectOption("windy");
  await button(page, "Defends a gym").click();
  await expect(answer).toContainText(/199 damage.*of 350 HP/);
  await button(page, "Trainer battle").click();
  await field(page, "Power").fill("90");
  await expect(answer).toContainText(/204 damage.*of 175 HP/);
  await expect(page.getByRole("table", { name: "Breakpoints" }).locator('[data-result="true"]')).toContainText("204");
});

test("the Dex searches, and opens a species", async ({ page, open, answer }) => {
  await open("rules=go&view=dex");
  await field(page, "Search").fill("slaking");
  await expect(page.getByRole("row", { name: /Slaking/ })).toContainText("2901662845010");
  await page.getByRole("button", { name: "Slaking" }).click();
  await expect(answer).toContainText("4431 CP");
});

test.describe("each embed card fits an infobox", () => {
  for (const [link, text] of [
    ["view=stats&a=mewtwo", "4178 CP"],
    ["view=caps&a=azumarill&a.ivs.attack=0", "Lv 45.5, 1499 CP"],
    ["view=damage&a=mewtwo&b=machamp&move.power=95", "166 damage"],
  ]) {
    test(link, async ({ page, site }) => {
      await page.setViewportSize({ width: 300, height: 500 });
      await page.goto(`${site}embed.html#rules=go&${link}`);
      await expect(page.getByRole("status")).toContainText(text);
      await expect(page.locator(".notice")).toHaveCount(0);
      await expectNoSidewaysScroll(page);
    });
  }
});

for (const link of [
  "view=training&a=eevee&a.gymDefender=true",
  "view=ivs",
  "view=league&a=custom",
  "view=battle&field.trainerBattle=true&field.shielded=true",
  "view=dex&search=ogerpon",
]) {
  test(`${link} is accessible, light and dark, and fits 320 px`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(`rules=go&${link}`);
    await expect(page.locator(".notice")).toHaveCount(0);
    await expectSoundLayout(page);
  });
}
