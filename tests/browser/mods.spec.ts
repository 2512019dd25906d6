import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { aliasBomb, emberMod, zipOf } from "../lib/tuxemon/mod-fixtures.js";
import { expect, expectAccessible, expectNoSidewaysScroll, goTo, test, undo, unfoldAll } from "./support.js";

const link = "rules=tuxemon-design&view=mods";

async function choose(page, button, files) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  await (await chooser).setFiles(files);
}

const chooseZip = (page, name, tree) =>
  choose(page, "Choose a zip", { name, mimeType: "application/zip", buffer: Buffer.from(zipOf(tree)) });

const expectInUse = (page, name) => expect(page.getByRole("main")).toContainText(`${name} is in use`);

test("a zip is reported on, used, kept across visits and taken off again", async ({ page, open, answer }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(link);
  await chooseZip(page, "<i>Ember.zip", { ...emberMod, "ember/db/technique/ram.yaml": "slug: ram\npower: 9" });
  await expectInUse(page, "<i>Ember");
  await expect(page.getByText("power must be a number from 0 to 3, not 9")).toBeVisible();
  await unfoldAll(page);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.reload();
  await expect(page.locator("footer")).toContainText("the mod “<i>Ember”");
  await open("rules=tuxemon-design&a=cindermole");
  await expect(answer).toContainText("Soot Puff");

  await open(link);
  await page.getByRole("button", { name: "Back to the base game" }).click();
  await expectInUse(page, "The base game");
  await page.reload();
  await expectInUse(page, "The base game");
});

test("a folder loads, and a bomb dropped after it changes nothing", async ({ page, open }, info) => {
  for (const [path, text] of Object.entries(emberMod)) {
    mkdirSync(dirname(info.outputPath(path)), { recursive: true });
    writeFileSync(info.outputPath(path), text);
  }
  await open(link);
  await choose(page, "Choose a folder", info.outputPath("ember"));
  await expectInUse(page, "ember");

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "bomb.zip"));
      return transfer;
    },
    [...zipOf({ "db/monster/bomb.yaml": aliasBomb })],
  );
  await page.locator(".file-drop").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("alert")).toContainText("db/monster/bomb.yaml expands to more than");
  await page.reload();
  await expectInUse(page, "ember");
});

test("a mod is named above every view; replacing it says so, and Undo brings it back", async ({ page, open }) => {
  await open(link);
  await chooseZip(page, "ember.zip", emberMod);
  await expectInUse(page, "ember");
  for (const place of ["Battle", "Team", "Train", "Guide", "Lab"]) {
    await goTo(page, place);
    await expect(page.getByText("Figures from the mod ember")).toBeInViewport();
  }
  await chooseZip(page, "ash.zip", emberMod);
  await expect(page.locator(".news")).toContainText("the mod “ash” in place of the mod “ember”");
  await undo(page);
  await expect(page.getByText("Figures from the mod ember")).toBeVisible();
  await page.goForward();
  await expect(page.getByText("Figures from the mod ash")).toBeVisible();
});

test("blocked storage is said, and the mod still works", async ({ page, open }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await open(link);
  await chooseZip(page, "ember.zip", emberMod);
  await expectInUse(page, "ember");
  await expect(page.getByText("lasts only until you leave the page")).toBeVisible();
});

test("a stored mod that has been lost is said on opening", async ({ page, open }) => {
  await page.addInitScript(() => localStorage.setItem("tuxcalc.mod", "stored"));
  await open("rules=tuxemon-design");
  await expect(page.getByRole("alert")).toContainText("could not be read");
});
