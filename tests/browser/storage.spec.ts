import { readFile } from "node:fs/promises";
import { emberMod, zipOf } from "../lib/tuxemon/mod-fixtures.js";
import { expect, test } from "./support.js";

const saveButton = (page) => page.getByRole("button", { name: "Save your Memnomnom", exact: true });
const rows = (page) => page.getByRole("list", { name: "Saved monsters" }).getByRole("listitem");
const more = (page, count) => page.getByRole("button", { name: `Show more (${count} left)` });

function fileOf(count) {
  const monster = { species: "rockitten", level: 5 };
  const monsters = Array.from({ length: count }, (_, at) => ({ rules: "tuxemon", name: `Pebble ${at}`, monster }));
  return Buffer.from(JSON.stringify({ format: "tuxcalc-saved-monsters", version: 1, monsters }));
}

async function importFile(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /^Import( saved monsters)?$/ }).click();
  await (await chooser).setFiles({ name: "monsters.json", mimeType: "application/json", buffer });
}

async function exported(page) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  return readFile(await (await download).path());
}

test("another tab follows an import of 500 monsters, and its undoing", async ({ page, context, open }) => {
  await open("view=party");
  const other = await context.newPage();
  await other.goto(page.url());
  await saveButton(other).waitFor();
  const devtools = await context.newCDPSession(other);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

  await importFile(page, fileOf(500));
  await expect(more(other, 490)).toBeVisible();
  const { metrics } = await devtools.send("Performance.getMetrics");
  const seconds = metrics.find(({ name }) => name === "TaskDuration").value;
  console.log(`The other tab worked for ${seconds.toFixed(2)} s`);
  expect(seconds).toBeLessThan(2);

  await page.getByRole("banner").getByRole("button", { name: "Undo" }).click();
  await expect(rows(other)).toHaveCount(0);
});

test("a battle in another tab follows a mod, its replacement and its removal", async ({
  page,
  context,
  open,
  site,
}) => {
  await open("view=mods");
  const other = await context.newPage();
  await other.goto(`${site}#rules=tuxemon`);
  await other.locator(".answer").waitFor();
  for (const name of ["Ember", "Cinder"]) {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Choose a zip" }).click();
    const buffer = Buffer.from(zipOf(emberMod));
    await (await chooser).setFiles({ name: `${name}.zip`, mimeType: "application/zip", buffer });
    await expect(other.locator("footer")).toContainText(`the mod “${name}”`);
  }
  await page.getByRole("button", { name: "Back to the base game" }).click();
  await expect(other.locator("footer")).not.toContainText("the mod");
});

test("a battle in another tab gains the workshop's first designs", async ({ page, context, open, site }) => {
  await open("rules=pokemon&view=workshop");
  const other = await context.newPage();
  await other.goto(`${site}#rules=pokemon`);
  await other.getByRole("combobox", { name: "Your Species", exact: true }).waitFor();
  await page.locator("input[type=file]").setInputFiles("tests/fixtures/workshop-v1.json");
  await expect(async () => {
    await other.getByRole("combobox", { name: "Your Species", exact: true }).fill("Emberlin");
    await expect(other.getByRole("listbox")).toContainText("Emberling", { timeout: 1000 });
  }).toPass();
});

test("an export of 5,001 monsters imports", async ({ page, open }) => {
  await open("view=party");
  await importFile(page, fileOf(5000));
  await saveButton(page).click();
  await expect(more(page, 4991)).toBeVisible();
  const file = await exported(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importFile(page, file);
  await expect(more(page, 4991)).toBeVisible();
});

for (const isGranted of [true, false]) {
  test(`persistence is asked for once, on saving, and ${isGranted ? "granted" : "refused"}`, async ({ page, open }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && answer;
    }, isGranted);
    await open("view=party");
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await saveButton(page).click();
    await importFile(page, fileOf(1));
    await expect(rows(page)).toHaveCount(2);
    expect(await page.evaluate(() => window.asked)).toBe(1);
    await expect(page.getByText("may clear them")).toHaveCount(isGranted ? 0 : 1);
  });
}

test("what full storage refuses is said, exported, guarded, and stored when there is room", async ({
  page,
  context,
  open,
}) => {
  await open("view=party");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("tuxcalc.filler", (localStorage.getItem("tuxcalc.filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await saveButton(page).click();
  await expect(page.locator(".news")).toContainText("Storage is full");
  expect(JSON.parse(await exported(page)).monsters).toMatchObject([{ name: "Memnomnom" }]);

  const question = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await question).dismiss();

  const other = await context.newPage();
  await other.goto(page.url());
  await other.evaluate(() => localStorage.removeItem("tuxcalc.filler"));
  await expect(rows(other)).toHaveCount(1);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
