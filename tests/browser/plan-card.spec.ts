import { answered, embedOf, test } from "./embed-host.js";
import { expect, expectAccessible } from "./support.js";

/** A level 100 Ram never misses, and fells each of Marion's two Aardorn at a blow. */
const sureWin = "view=plan&trainer=marion&party1=rockitten&party1.level=100&party1.moves=ram&bag=potion:2";

for (const theme of ["light", "dark"]) {
  test(`the plan card shows the fight, the chance and the plan at 240 px, in ${theme}`, async ({ page, host }) => {
    await host.show(embedOf(`${sureWin}&theme=${theme}`), "tux-calc { width: 240px }");
    const card = page.locator("tux-calc");
    await expect(card.getByRole("status")).toHaveAttribute("aria-busy", "false", { timeout: 30_000 });
    await expect(card.locator("dd")).toHaveText(["Aardorn 7, Aardorn 7", "Rockitten 100", "2 × Potion"]);
    await expect(card.getByRole("status")).toContainText("100% to win");
    await expect(card.getByRole("list", { name: "The plan" })).toContainText(
      "Against Aardorn 1 and Aardorn 2, use Ram.",
    );
    await card.getByText("What would help?").click();
    await expect(card.getByRole("list", { name: "What-ifs" })).toContainText("One more Potion");
    await expect(card.getByRole("link", { name: "Open in Tuxcalc" })).toHaveAttribute("href", /view=challenge/);
    expect(await card.locator(".compact").evaluate((own) => own.scrollWidth - own.clientWidth)).toBe(0);
    await expectAccessible(page);
  });
}

test("a double battle is refused by name, and another card fetches no search", async ({ page, host }) => {
  await host.show(embedOf("view=stats"));
  await answered(page.locator("tux-calc"));
  expect(host.requests.filter((url) => /plan|challenge/.test(new URL(url).pathname))).toEqual([]);
  await host.show(embedOf("view=plan&trainer=cleo&party1=nut"));
  await expect(page.getByRole("status")).toContainText("Cleo fights a double battle");
});

test("the Embed dialog offers the plan card for a challenge", async ({ page, open }) => {
  await open(sureWin.replace("view=plan", "view=challenge"));
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Embed" }).click();
  await expect(page.getByRole("group", { name: "What to embed" }).getByRole("button")).toHaveText([
    "Plan",
    "Species",
    "Trainer",
    "Full",
  ]);
  await expect(page.getByLabel("Wiki tag")).toHaveValue(/view="plan".* trainer="marion"/);
  await expect(page.frameLocator("iframe").getByRole("status")).toContainText("100% to win", { timeout: 30_000 });
});
