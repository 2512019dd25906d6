import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { pixel, valeMod } from "../lib/tuxemon/checkout-fixtures.js";
import { emberMod, zipOf } from "../lib/tuxemon/mod-fixtures.js";
import { readyOffline } from "./host.js";
import { test as base, expect, goTo, serve } from "./support.js";

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const scratch = mkdtempSync(join(tmpdir(), "tuxcalc-"));
      const [folder, mod] = [join(scratch, "calc"), join(scratch, "Ember.zip")];
      writeFileSync(mod, zipOf({ ...emberMod, "ember/gfx/sprites/battle/cindermole-front.png": pixel }));
      execFileSync(process.execPath, ["dist/cli/tuxcalc.js", "site", folder, "--mod", mod, "--sprites"]);
      const setHeaders = (response) => response.setHeader("Access-Control-Allow-Origin", "*");
      const { origin, close } = await serve(sirv(scratch, { dev: true, setHeaders }));
      await use(`${origin}/calc/`);
      close();
      rmSync(scratch, { recursive: true });
    },
    { scope: "worker" },
  ],
});

for (const rules of ["tuxemon", "tuxemon-design"]) {
  test(`${rules}: the mod's species shows in the page, and duels in the Worker`, async ({ page, open, answer }) => {
    await open(`rules=${rules}&a=cindermole`);
    await expect(answer).toContainText("Soot Puff");
    await expect(page.locator("footer")).toContainText("the mod “Ember”");
    await goTo(page, "Battle", "Who wins");
    await expect(answer).toContainText(/Cindermole.*you win/i);
  });
}

test("a card and a duel on another origin use the mod", async ({ page, site }) => {
  const html = `<!doctype html><script type="module" src="${site}embed.js"></script>
    <tux-calc id="card" view="stats" a="cindermole"></tux-calc><tux-calc id="duel" view="duel" a="cindermole"></tux-calc>`;
  const host = await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html));
  try {
    await page.goto(host.origin);
    // The shape's 9 Armour × (level 20 + 7).
    await expect(page.locator("#card .card")).toContainText(/Cindermole.*Armour\s*243.*Ember/);
    await expect(page.locator("#duel .answer")).toContainText(/Cindermole.*you win/i);
  } finally {
    host.close();
  }
});

test("the built-in mod cannot be removed, but one's own can stand in for it", async ({ page, open }) => {
  const [main, back] = [page.getByRole("main"), page.getByRole("button", { name: /^Back to/ })];
  await open("view=mods");
  await expect(main).toContainText(/Ember is in use.*built into this site/);
  await expect(back).toHaveCount(0);

  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a zip" }).click();
  const buffer = Buffer.from(zipOf({ "db/technique/ram.yaml": "slug: ram\npower: 2" }));
  await (await chooser).setFiles({ name: "Mine.zip", mimeType: "application/zip", buffer });
  await expect(main).toContainText("Mine is in use");
  await page.reload();
  await expect(page.locator("footer")).toContainText("the mod “Mine”");
  await expect(back).toHaveText("Back to Ember");
  await back.click();
  await expect(page.locator("footer")).toContainText("the mod “Ember”");
});

test("the site shows the mod's sprite in place of an emblem", async ({ page, site, open }) => {
  const fetched = page.waitForResponse(/assets\/sprite-.*\.png$/);
  await open("a=cindermole");
  await expect(page.locator(".monster .sprite")).toHaveCount(1);
  const response = await fetched;
  expect([response.url().startsWith(site), await response.body()]).toEqual([true, pixel]);
});

test("one's own zips give trainers and sprites, which outlast a reload", async ({ page, open }) => {
  await open("view=mods");
  await page.getByRole("button", { name: "Import sprites too" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a zip" }).click();
  const zips = { "vale.zip": valeMod, "art.zip": { "gfx/sprites/battle/nut-front.png": pixel } };
  await (await chooser).setFiles(
    Object.entries(zips).map(([name, tree]) => ({
      name,
      mimeType: "application/zip",
      buffer: Buffer.from(zipOf(tree)),
    })),
  );
  await expect(page.getByRole("main")).toContainText(/Fights: 2.*Sprites: 1/);
  await open("rules=tuxemon&view=challenge&trainer=vale_miller");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("<b>Mill</b> & ]]");
  await expect(page.locator(".sprite image").first()).toHaveAttribute("href", /^data:image\/png/);
});

test("data that fails to download gives a retry, and no figures", async ({ page, site, answer }) => {
  await page.route("**/mod-*.json", (route) => route.fulfill({ status: 503 }));
  await page.goto(`${site}#a=cindermole`);
  await expect(page.getByRole("alert")).toContainText("could not load");
  await expect(answer).toHaveCount(0);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(answer).toContainText("Soot Puff");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the mod's data is kept for use offline", async ({ page, open }) => {
    await open("a=cindermole");
    await readyOffline(page);
    const kept = () =>
      page.evaluate(async () => {
        const address = document.querySelector("meta[name=tuxcalc-data]").content;
        return (await caches.match(address))?.ok;
      });
    expect(await kept()).toBe(true);
  });
});
