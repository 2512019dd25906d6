import { readFileSync } from "node:fs";
import { emberMod, zipOf } from "../lib/tuxemon/mod-fixtures.js";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./support.js";

const link = "rules=tuxemon-design&view=lab";
const patiently = { timeout: 45_000 };
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const finished = (page) => expect(page.locator(".progress").first()).toHaveAttribute("data-state", "done", patiently);

test.slow();

test("it opens on a sample, whose parts are accessible, fit 320 px and export", async ({ page, open, answer }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(`${link}&damageDivisor=20`);
  await finished(page);
  await expect(answer).toContainText("822 of 84,255 pairs");
  for (const [part, colorScheme] of [
    ["Length", "light"],
    ["Species", "dark"],
    ["Shapes", "light"],
    ["Types", "dark"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await press(page, part);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }
  const download = page.waitForEvent("download");
  await press(page, "Download CSV");
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/^\uFEFFType,.*Fire/);
});

test("the whole table can be cancelled, and its partial result stays", async ({ page, open, answer }) => {
  await open("rules=tuxemon&view=lab");
  await press(page, "Whole table");
  await expect(page.locator(".progress")).toContainText(`of ${84_255 + 7 * 2055}`, patiently);
  await press(page, "Cancel");
  await expect(page.locator(".progress")).toContainText("Stopped at");
  await expect(answer).toContainText("of 84,255 pairs");
});

test("one tap applies the divisor that is found", async ({ page, open, answer }) => {
  await open(link);
  await press(page, "Find it for level 20");
  await page.getByRole("button", { name: /^Use \d/ }).click(patiently);
  await expect(answer).toContainText("3 turns", patiently);
  await expect(page).toHaveURL(/damageDivisor=\d/);
});

test("a mod is compared with the base game", async ({ page, open, answer }) => {
  await open("rules=tuxemon-design&view=mods");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Choose a zip");
  await (await chooser).setFiles({
    name: "ember.zip",
    mimeType: "application/zip",
    buffer: Buffer.from(zipOf(emberMod)),
  });
  await expect(page.getByRole("main")).toContainText("is in use");
  await open(`${link}&lab=shapes`);
  await finished(page);
  await expect(answer).toContainText(/of 84,666 pairs.*Base game.*of 84,255 pairs/);
  await expect(page.getByRole("table", { name: "Win rate by shape" })).toContainText("Burrower");
});
