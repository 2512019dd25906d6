import { expect, expectSoundLayout, finished, pick, test } from "./support.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const tosser = (species, hp, spe) => `${species}:stats.hp~${hp}:stats.spe~${spe}:moves~seismic-toss`;

test.beforeEach(({ page }) => page.setViewportSize({ width: 320, height: 640 }));

test("the grid faces the top thirty or a pasted team, and a cell opens its matchup", async ({ page, open, answer }) => {
  const others = ["blissey", "chansey", "crabominable", "hitmontop", "machamp"].map((each) => tosser(each, 100, 1));
  await open(`rules=pokemon&view=grid&grid.yours=${[tosser("mew", 400, 300), ...others]}`);
  await finished(page);
  const cells = page.getByRole("region", { name: "Grid" }).getByRole("button");
  await expect(cells).toHaveCount(6 * 30);
  expect((await cells.first().boundingBox()).width).toBeGreaterThanOrEqual(44);

  await page.locator("summary", { hasText: "Their team" }).click();
  // Pikachu has 211 HP and 216 Speed.
  await page.getByRole("textbox", { name: "Their team: or paste a team" }).fill("Pikachu\n- Seismic Toss");
  await expect(page).toHaveURL(/grid\.theirs=pikachu/);
  await expect(answer).toContainText("1 of 1");
  await expect(cells.first()).toHaveText("34");
  await expectSoundLayout(page);

  await page.getByRole("button", { name: /^Mew beats Pikachu.*Moves first\.$/ }).click();
  await expect(answer).toContainText("Seismic Toss");
  await expect(page).toHaveURL(/a=mew.*b=pikachu/);
  await page.goBack();
  await page.locator("summary", { hasText: "Your team" }).click();
  await button(page, "Remove Mew").click();
  await expect(answer).toContainText("None of yours beats Pikachu");
});

test("speed tiers follow Scarf and Tailwind, and the next tier is one tap away", async ({ page, open, answer }) => {
  await open("rules=pokemon&view=speed&a=garchomp&a.nature=jolly");
  // 240 × 1.1
  await expect(answer).toContainText("264 Speed");
  const passed = async () => Number((await answer.textContent()).match(/before (\d+)/)?.[1] ?? 0);
  const before = await passed();
  await button(page, "Apply").click();
  await expect.poll(passed).toBeGreaterThan(before);
  await page.goBack();
  await button(page, "Your Scarf").click();
  await button(page, "Your Tailwind").click();
  await expect(answer).toContainText("792 Speed");
  await expect(page).toHaveURL(/a\.item=choice-scarf.*attackerSide\.tailwind=true/);
  await expectSoundLayout(page);
});

test("goals are added one by one, and give a spread or a clash", async ({ page, open, answer }) => {
  await open("rules=pokemon&view=spread&a=snorlax&a.level=50&b=mew&b.level=80&b.stats.spe=60");
  await pick(page, "Its move", "Seismic Toss");
  await page.getByLabel("Uses", { exact: true }).fill("3");
  await button(page, "Add goal").click();
  await button(page, "Outspeed").click();
  await button(page, "Add goal").click();
  await expect(answer).toContainText("44 HP / 44 Spe");
  await page.reload();
  await button(page, "Apply").click();
  await expect(page).toHaveURL(/a\.nature=jolly.*a\.evs\.hp=44/);

  await button(page, "Survive").click();
  await pick(page, "Its move", "Seismic Toss");
  await page.getByLabel("Uses", { exact: true }).fill("4");
  await button(page, "Add goal").click();
  await expect(answer).toContainText("No spread meets goal 3");
  await expectSoundLayout(page);
  await button(page, "Remove goal 3").click();
  await expect(button(page, "Has it")).toBeDisabled();
});
