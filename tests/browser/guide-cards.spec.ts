import { gzipSync } from "node:zlib";
import { answered, embedOf, test } from "./embed-host.js";
import { expect, expectAccessible, expectNoSidewaysScroll, unfoldAll } from "./support.js";

/** Each card, with something that it must say. */
const cards = {
  "view=species&a=Rockitten": /Not found.*Rockitten → Rockat at level 24.*Trainers with it/,
  "view=technique&move=Slice": /Slice.*Accuracy.*Learnt by.*Memnomnom\s*Lv 7/,
  "view=trainer&trainer=Marion": /Marion.*Prize.*Party.*Plan this fight/,
  "view=place&place=Route 2": /Route 2.*Wild.*of fights/,
  "rules=pokemon&view=species&a=Garchomp": /600 in all.*Takes ×4Ice.*Takes ×0Electric.*TM moves/,
  "rules=pokemon&generation=1&view=species&a=Alakazam": /405 in all.*Special135.*Takes ×2Bug.*Takes ×0Ghost/,
  "rules=pokemon&generation=3&view=move&move=Bite": /Dark.*Special move.*Power60/,
  "rules=openmon&view=technique&move=Flamethrower": /Special move.*burn: 10%.*Power90.*Deals ×2/,
  "rules=go&view=species&a=Machoke": /Attack177.*Comes fromMachop.*Machamp\s*3056 CP/,
  "rules=go&view=move&move=Hydro+Cannon": /Charged move.*80 power, 40 energy.*Deals ×1.6.*Learnt by/,
  "rules=go&view=move&move=Ember&move.type=fire&move.power=10": /Ember.*Power10.*Deals ×1.6/,
};

for (const [theme, colours] of Object.entries({ light: "#111; background: #fff", dark: "#eee; background: #111" })) {
  test(`every card of the Guide answers, and is accessible at 240 px in the ${theme}`, async ({ page, host }) => {
    test.slow();
    await page.setViewportSize({ width: 240, height: 800 });
    await host.show(Object.keys(cards).map(embedOf).join(""), `body { margin: 0; color: ${colours} }`);
    for (const [index, text] of Object.values(cards).entries()) {
      const card = page.locator("tux-calc").nth(index);
      await card.evaluate((element) => element.start());
      await answered(card);
      await expect(card.locator(`[data-theme=${theme}]`)).toContainText(text);
      await expect(card.getByRole("alert")).toHaveCount(0);
    }
    // Hundreds of like rows would take axe minutes.
    await page.locator("li:nth-child(n + 5)").evaluateAll((rows) => rows.map((row) => row.remove()));
    await unfoldAll(page);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}

test("a Tuxemon species card answers within 100 kB gzip, and fetches its places after", async ({ page, host }) => {
  const bodies = [];
  page.on("response", (response) => response.url().startsWith(host.origin) && bodies.push(response.body()));
  const world = {};
  world.promise = new Promise((resolve) => Object.assign(world, { resolve }));
  await page.route(/\/world-[\w-]+\.js$/, (route) => world.promise.then(() => route.continue()));
  await host.show(embedOf("view=species&a=Rockitten"));
  await expect(page.locator(".sheet")).toContainText(/Speed\d+–\d+.*Takes.*Evolutions.*Techniques/);
  const bytes = (await Promise.all(bodies)).reduce((total, body) => total + gzipSync(body).length, 0);
  console.log(`a species card: ${(bytes / 1000).toFixed(1)} kB gzip in ${bodies.length} requests`);
  expect(bytes).toBeLessThan(100_000);
  world.resolve();
  await expect(page.locator(".sheet")).toContainText("Trainers with it");
});

test("a species card keeps its figures when its places fail to come", async ({ page, host }) => {
  host.broken = /\/world-/;
  await host.show(embedOf("view=species&a=Rockitten"));
  await expect(page.getByRole("alert")).toContainText("The rest of this card could not load");
  await expect(page.locator(".stat-rows")).toContainText("Speed");
});

test("the level is live, and one that does not fit is refused beside its field", async ({ page, host }) => {
  await host.show(embedOf("rules=go&view=species&a=Machamp"));
  await expect(page.locator(".card-answer")).toContainText("3056 CP");
  await page.evaluate(() => addEventListener("change", ({ detail }) => detail && Object.assign(window, { detail })));
  await page.getByLabel("Level").fill("50");
  await expect(page.locator(".card-answer")).toContainText("3455 CP");
  expect(await page.evaluate(() => window.detail)).toMatchObject({
    changed: ["a.level"],
    scenario: { "a.level": "50" },
  });
  await page.getByLabel("Level").fill("500");
  await expect(page.getByRole("alert")).toContainText(/^Level must be/);
  await expect(page.locator(".card-answer")).toHaveAttribute("data-stale", "true");
});

test("a mistake is named, and no other entry's figures stand in", async ({ page, host }) => {
  const mistakes = {
    "view=species&a=Rockiten": [/^Species .*Rockitten/, 0],
    "view=species&a=Nut&a.level=0": [/^Level must be/, 1],
    "view=species&a=Nut&b=bolt&a.levl=5": [/^“a.levl” is not a known key[^“]*$/, 1],
    "view=place": [/^Place /, 0],
    "rules=go&view=move&move.type=fire": [/^Move power /, 0],
    "rules=pokemon&view=trainer": [/^These rules have no trainer card/, 0],
  };
  await host.show("<tux-calc view=species></tux-calc>");
  for (const [link, [text, heads]] of Object.entries(mistakes)) {
    await page.locator("tux-calc").evaluate((element, value) => {
      element.removeAttribute("view");
      element.setAttribute("link", value);
    }, link);
    await expect(page.getByRole("alert"), link).toContainText(text);
    await expect(page.locator(".card-head")).toHaveCount(heads);
  }
});

test("names link by the host's pattern, or else to the site", async ({ page, host }) => {
  await host.show(`<tux-calc rules="go" view="species" a="Mime Jr." sprites="${host.origin}/icon.svg?{kind}/{name}">`);
  const [card, link] = [page.locator("tux-calc"), page.getByRole("link", { name: "Mr. Mime", exact: true })];
  const onSite = /\/#rules=go&view=species&a=mr-?mime$/;
  await expect(link).toHaveAttribute("href", onSite);
  await expect(page.locator(".card-head img")).toHaveAttribute("src", /\?species\/Mime%20Jr\.$/);
  for (const [pattern, address] of [
    ["/wiki/{name}", "/wiki/Mr.%20Mime"],
    ["javascript:alert('{name}')", onSite],
    ["https://wiki.example/{kind}/{slug}", /^https:\/\/wiki.example\/species\/mr-?mime$/],
    [" java\tscript:{name}", onSite],
    ["{name}.html", "Mr.%20Mime.html"],
    ["data:text/html,{name}", onSite],
  ]) {
    await card.evaluate((element, value) => element.setAttribute("links", value), pattern);
    await expect(link, pattern).toHaveAttribute("href", address);
  }
});

test("an element changes between a card of the Guide, another card and the calculator", async ({ page, host }) => {
  await host.show('<tux-calc view="species" a="Nut"></tux-calc>');
  for (const view of ["species", "stats", "species"]) {
    await page.locator("tux-calc").evaluate((element, value) => element.setAttribute("view", value), view);
    await expect(page.locator(`[data-card=${view}] .verdict`)).toHaveText("Nut");
  }
  await page.locator("tux-calc").evaluate((element) => element.setAttribute("full", ""));
  await expect(page.locator(".calculator")).toBeVisible();
});

test("the iframe takes the host's patterns from its query, and links out of the frame", async ({ page, host }) => {
  const source = `${host.origin}/embed.html?links=${encodeURIComponent("/wiki/{name}")}#view=technique&move=slice`;
  await host.show(`<iframe title="Slice" src="${source}"></iframe>`);
  const link = page.frameLocator("iframe").locator("a", { hasText: "Memnomnom" });
  await expect(link).toHaveAttribute("href", "/wiki/Memnomnom");
  await expect(link).toHaveAttribute("target", "_top");
});

test("a card's link opens its page on the site", async ({ page, open }) => {
  await open("view=move&move=Slice");
  await expect(page.getByRole("heading", { name: "Slice" })).toBeVisible();
  await open("rules=pokemon&view=species&a=Mr. Mime");
  await expect(page.getByRole("region", { name: "About Mr. Mime" })).toBeVisible();
  await open("rules=openmon&view=technique&move=Flamethrower");
  await expect(page.getByRole("region", { name: "About Flamethrower" })).toBeVisible();
  await open("rules=go&view=species&a=machamp");
  await expect(page.getByRole("row").nth(1)).toContainText("Machamp");
  await open("rules=go&view=move&move=Ember&move.type=fire&move.power=10");
  await expect(page.locator(".answer")).toContainText("Fire");
  await expect(page.locator(".notice")).toHaveCount(0);
});

for (const [link, code] of Object.entries({
  "rules=pokemon&generation=7&view=move&move=Surf": 'rules="pokemon" view="move" move="surf" generation="7"',
  "view=species&a=nut&a.level=30&b=bolt": 'rules="tuxemon" view="species" a="nut" a.level="30"',
})) {
  test(`the Embed dialog opens on the card of ${link}`, async ({ page, open }) => {
    await open(link);
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "Embed" }).click();
    await expect(page.getByRole("textbox", { name: "Wiki tag" })).toHaveValue(`<tuxcalc ${code} />`);
    await expect(page.frameLocator("iframe").locator(".sheet .verdict")).toBeVisible();
  });
}
