import { expect, goTo, pick, pickGame, test, undo } from "./support.js";

const hashOf = (page) => page.evaluate(() => location.hash);
const moves = (page, owner) => page.getByRole("group", { name: `${owner} techniques` });

test("picking a species starts a new monster at the same level", async ({ page, open, answer }) => {
  await open(
    "a=rockitten&a.level=12&move=assault&b=nut&b.level=10&b.stages.armour=2&b.status=poison&b.ivs.hp=9&b.warm=peppy",
  );
  await pick(page, "Foe’s Species", "bamboon");
  await expect(answer).toContainText("48 damage");
  expect(await hashOf(page)).toBe("#rules=tuxemon&a=rockitten&a.level=12&b=bamboon&b.level=10&move=assault");
});

test("an invented move stays with its monster", async ({ page, open }) => {
  await open("rules=tuxemon-design&move=custom&move.power=30&move.types=fire");
  const invented = (owner) => moves(page, owner).getByRole("button", { name: /Custom/ });
  await moves(page, "Foe’s").getByRole("button").first().click();
  await expect(invented("Your")).toBeVisible();
  await page.getByRole("button", { name: "Swap" }).click();
  await expect(invented("Foe’s")).toBeVisible();
  await expect(invented("Your")).toHaveCount(0);
  await page.getByRole("button", { name: "Swap" }).click();

  await page.getByRole("button", { name: "2026" }).click();
  await expect(page.getByLabel("Power, 0 to 3")).toHaveValue("1.5");
  await page.getByLabel("Power, 0 to 3").fill("2");
  await page.getByRole("button", { name: "Design" }).click();
  await expect(page.getByLabel("Base Power, %")).toHaveValue("30");
  await expect(page.locator('[name="move.types"]')).toHaveValue("fire");
});

test("Enter in a picker replaces nothing, and typing after a pick starts afresh", async ({ page, open }) => {
  await open("rules=tuxemon-design&a=custom&a.stars.hp=5");
  const species = page.getByLabel("Your Species");
  await species.click();
  await species.press("Enter");
  expect(await hashOf(page)).toContain("a.stars.hp=5");
  await pick(page, "Your Species", "bamboon");
  await species.click();
  await page.keyboard.type("nut");
  await expect(species).toHaveValue("nut");
});

test("a field that waits freezes no other view", async ({ page, open, answer }) => {
  await open("view=training");
  await page.getByLabel("Level to reach").fill("200");
  await expect(answer.getByRole("button", { name: "Reset level to reach" })).toBeVisible();
  await goTo(page, "Battle");
  await page.getByLabel("Your Level").fill("21");
  await expect(answer).toHaveAttribute("data-stale", "false");
  await expect(answer).not.toContainText("54 damage");
});

test("a fold stays open while a field in it waits", async ({ page, open }) => {
  await open();
  await page.getByText("Conditions", { exact: true }).click();
  await page.getByLabel("Hour, 0 to 23").fill("30");
  await page.getByText("Conditions", { exact: true }).click();
  await page.getByLabel("Hour, 0 to 23").fill("31");
  await expect(page.getByRole("alert")).toBeVisible();
});

test("an edit mends what it outdates, says so, and Undo takes back both", async ({ page, open }) => {
  await open("b.hp=150");
  await page.getByLabel("Foe’s Level").click();
  await page.keyboard.type("10");
  await expect(page.locator(".news")).toContainText("Foe’s HP left: 150 no longer fits");
  expect(await hashOf(page)).toBe("#rules=tuxemon&b.level=10");
  await undo(page);
  await expect.poll(() => hashOf(page)).toBe("#rules=tuxemon&b.hp=150");
  await expect(page.getByRole("banner").getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("the passing values of a spell of typing mend nothing", async ({ page, open }) => {
  await open("b.hp=150");
  await page.getByLabel("Foe’s Level").click();
  await page.keyboard.type("30");
  expect(await hashOf(page)).toBe("#rules=tuxemon&b.level=30&b.hp=150");
});

test("whatever bears on the answer is a chip that one tap removes", async ({ open, answer }) => {
  await open("move=ram&b.status=poison&b.stages.armour=2&ball=tuxeball_earth");
  await expect(answer.getByRole("button", { name: /^Remove/ })).toHaveText(["Foe: Armour +2", "Foe: Poison"]);
  await answer.getByRole("button", { name: "Remove Foe: Armour +2" }).click();
  // 216 × 27 × 1.5 / 189
  await expect(answer).toContainText("46 damage");
});

test("the best move is marked and followed, until another is tapped", async ({ page, open, answer }) => {
  await open();
  await expect(answer).toContainText("because of Blinded");
  await moves(page, "Your").getByRole("button", { name: /Slice/ }).click();
  await expect(answer).toContainText("Your Slice on Spighter");
  await pick(page, "Your Species", "agnite");
  const best = moves(page, "Your").getByRole("button", { name: /best/ });
  await expect(best).toHaveAttribute("aria-pressed", "true");
  await expect(best).not.toContainText("Tooth for Tooth");
  await expect(answer).toContainText("KO in");
  await expect(answer).not.toContainText("No KO");
});

test("another game's missing view opens its place, and nobody reads a link key", async ({ page, open }) => {
  await open("view=ivs");
  await page.getByRole("button", { name: "Design" }).click();
  await expect(page).toHaveURL(/rules=tuxemon-design&view=stats$/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a game that failed to load is the one that is shared once it has", async ({ page, open, answer, context }) => {
  await open();
  await context.route(/\.wasm$/, (route) => route.abort());
  await pickGame(page, "Pokémon GO");
  await expect(page.getByRole("alert")).toContainText("could not load");
  await context.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(answer).toContainText("CP");
  expect(await hashOf(page)).toBe("#rules=go");
});

for (const rules of ["tuxemon", "tuxemon-design", "pokemon", "openmon", "go", "dungeon"]) {
  test(`${rules} has at most five places, which fit under the thumb`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(`rules=${rules}`);
    const places = await page.getByRole("navigation").getByRole("button").all();
    expect(places.length).toBeLessThanOrEqual(5);
    for (const place of places) await expect(place).toBeInViewport({ ratio: 0.99 });
    expect((await places[0].boundingBox()).y).toBeGreaterThan(560);
  });
}
