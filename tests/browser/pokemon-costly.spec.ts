import { load } from "../../dist/lib/index.js";
import { expect, test } from "./support.js";

const link = "rules=pokemon&a=maushold&a.moves=population-bomb&a.stats.atk=900&b.ability=stamina&b.item=sitrus-berry";

const lineAt = async (hp) =>
  (await load("pokemon")).attack({
    attacker: { species: "maushold", stats: { atk: 900 } },
    defender: { species: "snorlax", ability: "stamina", item: "sitrus-berry", stats: { hp } },
    move: "population-bomb",
  }).text;

test("an attack that would hold up the page is left to a Worker, and a usual one is not", async ({ page, open }) => {
  await open(`${link}&b.stats.hp=99`);
  await expect(page.locator(".copy-line")).toContainText(await lineAt(99));
  expect(page.workers()).toHaveLength(0);

  await page.evaluate((hash) => Object.assign(location, { hash }), `${link}&b.stats.hp=999`);
  await expect(page.locator(".copy-line")).toContainText(await lineAt(999), { timeout: 30_000 });
  expect(page.workers()).toHaveLength(1);
  await expect(page.locator("[data-waiting]")).toHaveCount(0, { timeout: 30_000 });
});
