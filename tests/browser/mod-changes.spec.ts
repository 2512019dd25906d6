import { emberMod, zipOf } from "../lib/tuxemon/mod-fixtures.js";
import { expect, expectAccessible, expectNoSidewaysScroll, test, unfoldAll } from "./support.js";

// Without its new type, which would reach every species that can roll a random one.
const mod = Object.fromEntries(
  Object.entries(emberMod).flatMap(([path, text]) =>
    path.includes("element") ? [] : [[path, text.replace(/\bash\b/, "fire")]],
  ),
);

test("the Mods view gives a mod's patch notes", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 320, height: 640 });
  await open("rules=tuxemon-design&view=mods");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a zip" }).click();
  await (await chooser).setFiles({
    name: "<i>Ember.zip",
    mimeType: "application/zip",
    buffer: Buffer.from(zipOf(mod)),
  });

  const panel = page.locator("section", { has: page.getByRole("heading", { name: "What it changes" }) });
  await expect(panel).toContainText("to <i>Ember:");
  await expect(panel.getByRole("progressbar")).toHaveCount(0, { timeout: 60_000 });
  await unfoldAll(page);
  await expect(panel).toContainText(/New species\s*Cindermole\s*wins .* over 411 opponents/);
  await expect(panel).toContainText(/Soot Puff.*Power: 1\.5/);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await panel.getByRole("button", { name: "Copy as wikitext" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("* [[Cindermole]] – Type: Fire");
});
