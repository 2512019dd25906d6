import { emberMod, zipOf } from "../lib/tuxemon/mod-fixtures.js";
import { test } from "./embed-host.js";
import { expect, expectAccessible, pick } from "./support.js";

async function openDialog(page) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Embed" }).click();
  return page.getByRole("dialog");
}

const previewIn = (page) => page.frameLocator("iframe").locator(".compact");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the Embed button previews the scenario, and its HTML works in a host", async ({ page, open, site, host }) => {
  await open("rules=tuxemon-design&view=stats&a=rockitten&a.level=31");
  await openDialog(page);
  const preview = previewIn(page);
  await expect(preview.locator("dd")).toHaveCount(6);
  await expect(page.getByLabel("Wiki template")).toHaveValue(
    "{{Tuxcalc|link=rules=tuxemon-design&a=rockitten&view=stats&a.level=31}}",
  );
  await expect(page.getByLabel("Wiki tag")).toHaveValue(
    `<tuxcalc rules="tuxemon-design" a="rockitten" view="stats" a.level="31" />`,
  );
  const height = Math.ceil((await preview.boundingBox()).height);
  await expect(page.getByLabel("Iframe")).toHaveValue(new RegExp(`embed.html#rules=.* height="${height}"`));
  await expectAccessible(page);

  const html = await page.getByLabel("HTML").inputValue();
  page.removeAllListeners("request");
  await host.show(html.replaceAll(site, `${host.origin}/`));
  await expect(page.getByLabel("Level")).toHaveValue("31");
});

test("a mod is said to stay behind, and the preview shows the base game", async ({ page, open }) => {
  await open("rules=tuxemon&a=rockitten&a.moves=ram");
  const figure = page.locator(".answer .answer-figure strong");
  const base = await figure.innerText();
  await open("rules=tuxemon&view=mods");
  const buffer = Buffer.from(zipOf({ ...emberMod, "ember/db/technique/ram.yaml": "slug: ram\npower: 3" }));
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Choose a zip");
  await (await chooser).setFiles({ name: "ember.zip", mimeType: "application/zip", buffer });
  await expect(page.getByRole("main")).toContainText("is in use");
  await open("rules=tuxemon&a=rockitten&a.moves=ram");
  await expect(figure).not.toHaveText(base);
  await expect(await openDialog(page)).toContainText("An embed cannot carry your mod “ember”");
  await expect(previewIn(page).locator(".answer-figure strong")).toHaveText(base);
});

test("a design of the workshop is said to stay behind, and the preview lacks it", async ({ page, open }) => {
  await open("rules=pokemon&view=workshop");
  await pick(page, "Start from a move", "Tackle");
  await page.getByLabel("Name", { exact: true }).fill("Big Tackle");
  await press(page, "Save");
  await press(page, "Use in Battle: Big Tackle");
  await expect(await openDialog(page)).toContainText("An embed cannot carry Big Tackle from your workshop");
  await expect(previewIn(page)).toContainText("Part of this link was left out");
});

test("an invalid scenario gives no code until it is mended", async ({ page, open }) => {
  await open("rules=tuxemon&a.level=31");
  await page.getByLabel("Your Level").fill("999");
  await expect(await openDialog(page)).toContainText("This cannot be embedded yet. Your level must be");
  await expect(page.locator("dialog :is(textarea, iframe)")).toHaveCount(0);
  await press(page, "Use the last valid value");
  await expect(page.getByLabel("Wiki tag")).toHaveValue(/a.level="31"/);
});

test("the theme is the host's, or else is written into the code", async ({ page, open }) => {
  // An emulated scheme would reach into the frame, which otherwise takes its host's.
  await page.emulateMedia({ colorScheme: null });
  await open("rules=tuxemon");
  await page.evaluate(() => document.documentElement.setAttribute("data-theme", "dark"));
  await openDialog(page);
  await expect(previewIn(page)).toHaveCSS("color-scheme", "dark");
  await expect(page.getByLabel("Iframe")).not.toHaveValue(/theme/);
  for (const theme of ["Light", "Dark"]) {
    await press(page, theme);
    await expect(previewIn(page)).toHaveCSS("color-scheme", theme.toLowerCase());
    for (const code of await page.locator("textarea").all())
      await expect(code).toHaveValue(new RegExp(`theme="?${theme.toLowerCase()}`));
  }
});

test("a server without CORS is warned of, and one out of reach is named", async ({ page, context, open, host }) => {
  await open("rules=tuxemon");
  const dialog = await openDialog(page);
  await expect(dialog).toContainText("sent no CORS header");
  await press(page, "Close");

  await context.setOffline(true);
  await expect(await openDialog(page)).toContainText("No preview: the site’s server is out of reach");
  await expect(page.getByLabel("HTML")).toHaveValue(/<tux-calc/);
  await context.setOffline(false);
  await expect(previewIn(page)).toContainText("damage");

  const other = await context.newPage();
  await other.goto(`${host.origin}/#rules=tuxemon`);
  await other.locator(".answer").waitFor();
  await openDialog(other);
  await expect(previewIn(other)).toContainText("damage");
  await expect(other.getByRole("alert")).toHaveCount(0);
});
