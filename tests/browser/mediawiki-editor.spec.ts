import { expect, test } from "@playwright/test";
import { demoPages } from "../../scripts/lib/demo-wiki-pages.mjs";
import { releases } from "../../scripts/lib/mediawiki.mjs";
import { serveWiki, shownBy, type Wiki } from "./mediawiki-support.js";

const edited = `Bolt is a monster.

{{Tuxcalc|view=stats| a.level = 25 }}

<tuxcalc view=stats  a.level='25' theme="light" />

{{Infobox by extension|number=1|type=Metal|body=Blob|level=25}}`;

const pages = { ...demoPages, "Bolt (edited)": edited, Nut: "Nut is a monster." };

let wiki: Wiki;

async function openEditor(page, title) {
  await page.setViewportSize({ width: 1280, height: 1400 });
  await page.goto(wiki.address(title, { veaction: "edit" }));
  await page.locator(".ve-active .ve-ce-documentNode").waitFor({ timeout: 60_000 });
  return page.locator(".ve-ce-documentNode");
}

/** Saves what VisualEditor holds, and gives the page's wikitext. */
async function saved(page, title) {
  await page.locator(".ve-ui-toolbar-saveButton").click();
  await page.locator(".ve-ui-mwSaveDialog").getByRole("button", { name: "Save changes" }).click();
  await expect(page.locator("html")).not.toHaveClass(/ve-activated/);
  return (await page.request.get(wiki.address(title, { action: "raw" }))).text();
}

/** Selects a calculator as an editor does: VisualEditor lays a shield over it, which takes the click. */
async function edit(page, calculator) {
  await calculator.hover({ force: true });
  await calculator.click({ force: true });
  await page.locator(".ve-ui-context").getByRole("button", { name: "Edit" }).click();
}

/** The tag's form, once it has taken the focus. What is typed before then can land in its first field. */
async function openedForm(page) {
  const inspector = page.locator(".ve-ui-mwExtensionInspector");
  await expect(inspector.getByLabel("Species")).toBeFocused();
  return inspector;
}

for (const release of Object.keys(releases)) {
  test.describe(`MediaWiki ${release}`, () => {
    serveWiki({ release, pages }, (started) => {
      wiki = started;
    });

    test("VisualEditor shows live cards, saves them as they were written, and edits them", async ({ page }) => {
      const title = "Bolt (edited)";
      const editor = await openEditor(page, title);
      const cards = editor.locator("tux-calc");
      await expect(cards).toHaveCount(3);
      for (const card of await cards.all()) expect(await shownBy(card)).toMatchObject({ a: "Bolt", "a.level": "25" });
      await editor.getByText("Bolt is a monster.").click();
      await page.keyboard.press("End");
      await page.keyboard.type(" Yes.");
      expect(await saved(page, title)).toBe(edited.replace("monster.", "monster. Yes."));
      await expect(page.locator("tux-calc .stat-rows")).toHaveCount(3);

      await page.locator("#ca-ve-edit").click();
      await page.locator(".ve-active .ve-ce-documentNode").waitFor();
      await edit(page, cards.nth(0));
      const dialog = page.locator(".ve-ui-mwTemplateDialog");
      await dialog
        .locator(".ve-ui-mwParameterPage", { hasText: "The species' level." })
        .locator("input, textarea")
        .first()
        .fill("40");
      await dialog.getByRole("button", { name: "Apply changes" }).click();
      await expect(cards.nth(0).getByLabel("Level")).toHaveValue("40");
      await expect(dialog).toBeHidden();

      await edit(page, cards.nth(1));
      const inspector = await openedForm(page);
      await inspector.getByLabel("Species").fill("Nut");
      await inspector.getByRole("button", { name: "Done" }).click();
      await expect(inspector).toBeHidden();
      await expect(cards.nth(1).locator(".tuxcalc")).toContainText("Nut");

      const text = await saved(page, title);
      expect(text).toContain("{{Tuxcalc|view=stats| a.level = 40 }}");
      expect(text).toContain('<tuxcalc view="stats" a.level="25" theme="light" a="Nut" />');
    });

    test("VisualEditor's Insert menu adds a page's first calculator", async ({ page }) => {
      const editor = await openEditor(page, "Nut");
      await editor.getByText("Nut is a monster.").click();
      await page.keyboard.press("End");
      const menu = page.locator(".ve-ui-toolbar-group-insert");
      await menu.getByRole("button").first().click();
      await page.locator(".oo-ui-tool-name-more-fewer:visible").click();
      await page.locator(".oo-ui-tool-name-tuxcalc").click();
      const inspector = await openedForm(page);
      await inspector.getByLabel("View").fill("stats");
      await inspector.getByRole("button", { name: "Insert" }).click();
      await expect(inspector).toBeHidden();
      await expect(editor.locator("[data-card=stats]")).toContainText("Nut");
      expect(await saved(page, "Nut")).toMatch(/^Nut is a monster\.\s*<tuxcalc view="stats" \/>$/);
    });
  });
}
