import { expect, expectNoSidewaysScroll, expectSoundLayout, goTo, pick, test } from "./support.js";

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

  await field(page, "Your Level").fill("20.2");
  await expect(page.getByRole("alert")).toContainText("in steps of 0.5");
  await expect(answer).toContainText(/Not updated.*4178 CP/);
  await field(page, "Your Level").fill("50");
  await expect(answer).toContainText("4724 CP");

  await pick(page, "Your Species", "Magikarp");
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

test("the finder's only fit is the monster that League ranks and prices", async ({ page, open, answer }) => {
  await open("rules=go&view=ivs&a=azumarill");
  await field(page, "CP").click();
  await page.keyboard.type("1,499");
  await field(page, "HP").fill("196");
  await field(page, "Appraisal").selectOption("2");
  await expect(answer).toContainText("0/15/15 is the only fit");
  await goTo(page, "Team", "League");
  await expect(answer).toContainText(/0\/15\/15.*Rank 1 of.*level 45\.5/);
  await expect(page.getByText("It is at level 45.5 already")).toBeVisible();
  // Two power-ups a level, at 10,000, 11,000, 11,000, 12,000 and 12,000 Stardust, and one more at 13,000.
  await field(page, "Your Level").fill("40");
  await expect(page.locator(".go-costs dd").first()).toHaveText("125,000");
  await field(page, "Your Level").fill("51");
  await expect(page.getByText("cannot go back to 45.5")).toBeVisible();
  await field(page, "Your Level").fill("45");
  await field(page, "Level cap").fill("40");
  await expect(page.getByText("cannot go back to 40")).toBeVisible();
  await field(page, "CP cap").fill("10,000");
  await expect(page).toHaveURL(/cpCap=10000/);
});

test("with several fits, another view says that its IVs are not the finder's", async ({ page, open, answer }) => {
  await open("rules=go&view=ivs&a=azumarill&seen.cp=1499&seen.stars=2");
  await expect(answer).toContainText("spreads fit");
  await goTo(page, "Team", "League");
  await expect(page.locator(".layout-notes")).toContainText("15/15/15, which does not fit your reading of 1499 CP");
  await button(page, "See what fits").click();
  await page.locator(".row-link").first().click();
  await expect(page.locator(".layout-notes")).toContainText(/is one of \d+ spreads that fit/);
});

test("nothing is concluded from the example's CP, and clearing CP freezes no view", async ({ page, open, answer }) => {
  await open("rules=go&view=ivs&a=azumarill");
  await expect(answer).toContainText(/Type its CP.*For example/);
  await expect(page.getByRole("table")).toHaveCount(0);
  await field(page, "CP").fill("");
  await goTo(page, "Train", "Stats");
  await field(page, "Your Level").fill("20");
  await expect(answer).toContainText(/Lv 20.*15\/15\/15/);
  await expect(answer).toHaveAttribute("data-stale", "false");
});

test("an evolution keeps its level and IVs, and not the old form's reading", async ({ page, open, answer }) => {
  await open("rules=go&a=marill&a.level=45.5&a.ivs.attack=0&a.lucky=true&seen.cp=400");
  await button(page, "Azumarill").click();
  await expect(answer).toContainText(/Azumarill Lv 45.5.*1499 CP.*0\/15\/15.*Lucky/);
  await expect(page).not.toHaveURL(/seen/);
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
  await expect(page.getByText("Weather: Windy no longer fits")).toBeVisible();
  await field(page, "Power").fill("90");
  await expect(answer).toContainText(/204 damage.*of 175 HP/);
  await expect(page.getByRole("table", { name: "Breakpoints" }).locator('[data-result="true"]')).toContainText("204");
});

test("Damage counts hits from the foe's HP left, and shows no chip that bears on nothing", async ({
  page,
  open,
  answer,
}) => {
  await open("rules=go&view=battle&a=mewtwo&b=machamp&move.power=95&a.hp=5&a.lucky=true&a.gymDefender=true");
  await expect(answer).toContainText(/on Machamp.*KO in 2 hits/);
  await expect(answer.getByRole("button")).toHaveCount(0);
  await field(page, "Foe’s HP left").fill("166");
  await expect(answer).toContainText(/KO in 1 hit.*Foe: 166 HP left/);
});

test("Damage opens on real moves, of both sides, and takes any other", async ({ page, open, answer }) => {
  await open("rules=go&a=swampert&a.level=17.5&b=talonflame&b.level=21&field.trainerBattle=true");
  await page.getByRole("link", { name: "Battle" }).or(button(page, "Battle")).click();
  await expect(answer).toContainText(/Your Hydro Cannon on Talonflame.*120 damage.*5-4-5/);
  await page.getByRole("button", { name: /^Incinerate/ }).click();
  await expect(answer).toContainText(/Foe’s Incinerate on Swampert.*11 damage/);
  await page.getByText("Change moves").first().click();
  await field(page, "Your Fast move").selectOption("any");
  await field(page, "Your Fast move").selectOption("counter");
  await page.getByRole("button", { name: /^Counter/ }).click();
  await expect(page.getByText("Swampert does not learn Counter")).toBeVisible();
  await expect(page).toHaveURL(/a\.moves=counter,hydro-cannon,earthquake/);
});

test("the damage card names shadow, weather and friendship", async ({ page, site }) => {
  const conditions = "a.shadow=true&field.weather=windy&field.friendship=best";
  await page.goto(`${site}embed.html#rules=go&view=damage&a=mewtwo&${conditions}`);
  await expect(page.getByRole("status")).toContainText(/Shadow.*Windy weather.*Best Friend/);
});

test("the Dex searches, and opens a species", async ({ page, open, answer }) => {
  await open("rules=go&view=dex");
  await field(page, "Search").fill("slaking");
  await expect(page.getByRole("row", { name: /Slaking/ })).toContainText("2901662845010");
  await page.getByRole("button", { name: "Slaking" }).click();
  const entry = page.getByRole("region", { name: "About Slaking" });
  await expect(entry).toContainText("Yawn");
  await entry.getByRole("button", { name: "Stats" }).click();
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
  "view=ivs&seen.cp=1200",
  "view=league&a=custom",
  "view=battle&field.trainerBattle=true&field.shielded=true",
  "view=dex&search=ogerpon",
  "view=species&a=machamp",
]) {
  test(`${link} is accessible, light and dark, and fits 320 px`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(`rules=go&${link}`);
    await expect(page.locator(".notice")).toHaveCount(0);
    await expectSoundLayout(page);
  });
}
