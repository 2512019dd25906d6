import { embedOf, test } from "./embed-host.js";
import { expect, expectAccessible, expectNoSidewaysScroll, pick } from "./support.js";

test.use({ viewport: { width: 320, height: 740 } });

const rowsOf = (page) => page.getByRole("list", { name: "Best counters" }).getByRole("listitem");

test("Raid ranks all species, then what is saved", async ({ page, open, answer }) => {
  await open("rules=go&view=raid&a=machamp");
  await expect(answer).toContainText("Mewtwo, five-star raid 54148 CP");
  await pick(page, "Boss’s species", "Snorlax");
  await expect(answer).toContainText("Snorlax, three-star raid 16684 CP");
  await expect(page.getByText("not exact odds")).toBeVisible();

  const first = rowsOf(page).first();
  const best = await first.locator(".raid-name").innerText();
  await first.locator("summary").click();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await first.getByRole("button", { name: "Leave this species out" }).click();
  await expect(first.locator(".raid-name")).not.toHaveText(best);

  await page.getByRole("button", { name: "Save your Machamp" }).click();
  await page.getByRole("button", { name: "My saved Pokémon" }).click();
  await expect(rowsOf(page)).toHaveText([/Machamp.*Counter Dynamic Punch.*30\.2\sDPS · 807\sTDO/]);
});

test("the boss card lists six counters at 240 px", async ({ page, host }) => {
  await host.show(embedOf("rules=go&view=boss&boss=snorlax"), "tux-calc { width: 240px }");
  const card = page.locator("tux-calc");
  await expect(card.getByRole("status")).toContainText("Three-star raid · 16684 CP");
  await expect(rowsOf(card)).toHaveCount(6);
  await expect(card.getByRole("link", { name: "Open in Tuxcalc" })).toHaveAttribute("href", /view=raid/);
  expect(await card.locator(".compact").evaluate((own) => own.scrollWidth - own.clientWidth)).toBe(0);
  await expectAccessible(page);
});
