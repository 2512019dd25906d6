import { readFileSync } from "node:fs";
import { test } from "./embed-host.js";
import { expect } from "./support.js";

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/compatibility/${name}.json`, "utf8"));

async function restore({ localStorage: items, indexedDB: { database, store, key, value } }) {
  for (const [name, text] of Object.entries(items)) localStorage.setItem(name, text);
  const opening = indexedDB.open(database);
  opening.onupgradeneeded = () => opening.result.createObjectStore(store).put(value, key);
  await new Promise((resolve) => opening.addEventListener("success", resolve));
}

test("what an earlier version stored on the device is still read", async ({ page, site, open, answer }) => {
  await page.goto(`${site}icon.svg`);
  await page.evaluate(restore, fixture("device"));

  await open("rules=tuxemon&view=party");
  await expect(page.getByRole("list", { name: "Matchups" })).toContainText("Pebble");
  await expect(page.getByRole("list", { name: "Saved monsters" }).getByLabel("Name of Zoë")).toHaveValue("Zoë");
  await open("rules=go&view=party");
  await expect(page.getByText("Lucky Azumarill, level 45.5 · 0/15/15 · 1499 CP")).toBeVisible();
  await open("rules=tuxemon&a=cindermole");
  await expect(answer).toContainText("Soot Puff");
  await open("rules=pokemon&view=sets");
  await expect(page.getByRole("list", { name: "Matchups" })).toContainText("Chompy");
  await open("rules=pokemon&a=emberling&move=cinder-jab");
  await expect(answer).toContainText("Cinder Jab");
});

test("an embed's own attributes keep their meaning", async ({ page, host }) => {
  for (const { html, shows } of fixture("host-attributes")) {
    await host.show(html.replace("ORIGIN", host.origin));
    for (const selector of shows) await expect(page.locator(selector).first()).toBeVisible();
  }
});
