import { readFile } from "node:fs/promises";
import { emberMod, zipOf } from "../lib/tuxemon/mod-fixtures.js";
import { expect, test } from "./support.js";

const name = "=1+<img src=x>[[Z]]";

function upload(page, file, contents) {
  const input = page.locator("input[type=file]:not([webkitdirectory])");
  return input.setInputFiles({ name: file, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}

async function expectTextEverywhere(page) {
  await expect(page.locator(".row-link").first()).toContainText(name, { timeout: 60_000 });
  await expect(page.locator("img[src=x]")).toHaveCount(0);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download CSV" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(`\r\n'${name},`);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy wikitable" }).click();
  const escaped = "| =1+&#60;img src=x&#62;&#91;&#91;Z&#93;&#93; ||";
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(escaped);
}

test.slow();

test("a mod's name for a species stays text in the page, the CSV and the wikitable", async ({ page, open }) => {
  await open("rules=tuxemon&view=mods");
  const names = { "ember/l18n/en_US/LC_MESSAGES/base.po": `msgid "cindermole"\nmsgstr "${name}"\n` };
  await upload(page, "ember.zip", zipOf({ ...emberMod, ...names }));
  await expect(page.getByRole("main")).toContainText("ember is in use");
  await open("rules=tuxemon&view=everyone&everyone=attack&search=imgsrc");
  await expectTextEverywhere(page);
});

test("so does the name of a workshop's species", async ({ page, open }) => {
  await open("rules=pokemon&view=workshop");
  await upload(page, "species.csv", `Name,From,HP\n${name},Gible,50`);
  await expect(page.locator(".news")).toContainText("1 added");
  await open("rules=pokemon&view=everyone&everyone=attack&search=imgsrc&a.moves=tackle");
  await expectTextEverywhere(page);
});
