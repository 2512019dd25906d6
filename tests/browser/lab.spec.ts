import { emberMod, zipOf } from "../lib/tuxemon/mod-fixtures.js";
import { downloadedCsv, expect, expectAccessible, expectNoSidewaysScroll, finished, goTo, test } from "./support.js";

const link = "rules=tuxemon-design&view=lab";
const patiently = { timeout: 45_000 };
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** Runs in a Worker. Only a helper of the study sends a list through a port. */
const nextAnswerOfHelper = () =>
  new Promise<void>((resolve) => {
    const send = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message) {
      if (Array.isArray(message)) resolve();
      send.call(this, message);
    };
  });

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
  expect((await downloadedCsv(page)).join()).toMatch(/^Type,.*Fire.*Damage divisor: 20.*Rules: Tuxemon Design/);
});

test("the whole table can be cancelled, and its partial result stays", async ({ page, open, answer }) => {
  await open("rules=tuxemon&view=lab");
  await expect(page.getByRole("main")).toContainText(/whole table (about \d+|a few)/, patiently);
  await press(page, "Whole table");
  await expect(page.getByRole("main")).toContainText(/Time left: (about \d+|a few)/, patiently);
  await expect(page.locator(".progress")).toContainText(`of ${84_255 + 7 * 2055}`, patiently);
  if (await page.evaluate(() => navigator.hardwareConcurrency > 1)) {
    await expect.poll(() => page.workers().length).toBeGreaterThan(1);
    await Promise.any(page.workers().map((worker) => worker.evaluate(nextAnswerOfHelper)));
  }
  await press(page, "Stop");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator(".progress")).toContainText("Stopped at");
  await expect(answer).toContainText(/Partial.*of 84,255 pairs/);
  expect((await downloadedCsv(page))[1]).toContain("Partial");
});

test("a finished run is still there after a duel, and exports in the order shown", async ({ page, open, answer }) => {
  await open(`${link}&lab=shapes&lab.sort=-shape`);
  await press(page, "Quick");
  await finished(page);
  await goTo(page, "Battle", "Who wins");
  await finished(page);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.goBack();
  await page.goBack();
  await expect(answer).toContainText("2,422 of 84,255 pairs");

  const shown = await page.getByRole("table", { name: "Win rate by shape" }).getByRole("rowheader").allInnerTexts();
  const [, ...lines] = await downloadedCsv(page, 1);
  expect(lines.map((line) => line.split(",")[0])).toEqual(shown);
});

test("a first look names no outlier, and exports its ranges and the policies", async ({ page, open }) => {
  await open(`${link}&lab=species`);
  await page.getByLabel("Its foes play").selectOption("random");
  await expect(page).toHaveURL(/lab.foePolicy=random/);
  await finished(page);
  await expect(page.getByRole("main")).toContainText("None can be told yet");
  expect((await downloadedCsv(page)).join()).toMatch(/^Species,Win %,At least %,At most %.*foe that plays at random/);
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
  await expect(page.getByRole("main")).toContainText("ember is in use");
  await open(`${link}&lab=shapes`);
  await finished(page);
  await expect(answer).toContainText(/of 84,666 pairs.*Base game.*of 84,255 pairs/);
  await expect(page.getByRole("table", { name: "Win rate by shape" })).toContainText("Burrower");
  expect((await downloadedCsv(page))[1]).toContain("with the mod “ember”");
});
