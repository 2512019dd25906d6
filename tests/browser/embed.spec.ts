import { test } from "./embed-host.js";
import { expect, expectAccessible } from "./support.js";

// The design sheet's worked example.
const memnomnom = `rules="tuxemon-design" a="memnomnom" a.level="20" a.warm="peppy" a.cold="soft" a.experience.melee="10"`;
const cards = ["stats", "caps", "damage"].map(
  (view) => `<tux-calc ${memnomnom} view="${view}" b="spighter" move="slice" damageDivisor="20"></tux-calc>`,
);

test("each card fits an infobox, and gives the sheet's figures", async ({ page, host }) => {
  await host.show(cards.join(""), "tux-calc { width: 300px } html { font-size: 10px }");
  const [stats, caps, damage] = await page.locator("tux-calc").all();
  await expect(stats.locator("dd")).toHaveText(["72", "154", "43", "48", "144", "132"]);
  await expect(caps.getByRole("status")).toContainText("10 of 43 Experience");
  await expect(damage.getByRole("status")).toContainText(/Slice on Lv 20 Spighter.*–32 damage/);
  for (const card of await page.locator(".compact").all())
    expect(await card.evaluate((box) => box.scrollWidth)).toBeLessThanOrEqual(300);
  await expectAccessible(page);
});

test("an edit emits change, and leaves the host's address, globals, head and storage alone", async ({ page, host }) => {
  await host.show("");
  const snapshot = () =>
    page.evaluate(() => [
      location.href,
      history.length,
      Object.keys(window),
      document.head.innerHTML,
      localStorage.length,
    ]);
  const before = await snapshot();
  await page.locator("main").evaluate((main) => {
    main.insertAdjacentHTML("beforeend", `<tux-calc a="rockitten"></tux-calc>`);
    main.addEventListener("change", ({ detail }) => main.setAttribute("data-heard", JSON.stringify(detail)));
  });
  await page.getByLabel("Your Level").fill("33");
  expect(JSON.parse(await page.locator("main").getAttribute("data-heard"))).toEqual({
    scenario: { rules: "tuxemon", a: "rockitten", "a.level": "33" },
    changed: ["a.level"],
    url: `${host.origin}/#rules=tuxemon&a=rockitten&a.level=33`,
  });
  await expectAccessible(page);
  await page.getByRole("button", { name: "Who wins" }).click();
  await expect(page.locator(".answer")).toContainText(/Your Rockitten vs Spighter.*you win/i);
  const after = await snapshot();
  expect(after.with(2, [])).toEqual(before.with(2, []));
  expect(after[2].filter((name) => !before[2].includes(name) && !/axe|playwright/i.test(name))).toEqual([]);
});

test("twenty share one download, and start only when scrolled near", async ({ page, host }) => {
  await host.show(
    `<div></div>${`<tux-calc view="stats">Fallback</tux-calc>`.repeat(20)}`,
    "main > div { height: 4000px }",
  );
  await page.waitForFunction(() => customElements.get("tux-calc"));
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(host.requests.filter((url) => url.startsWith(host.origin))).toEqual([`${host.origin}/embed.js`]);

  for (const element of await page.locator("tux-calc").all()) {
    await element.scrollIntoViewIfNeeded();
    await expect(element.locator("dd")).toHaveCount(6);
  }
  expect(host.requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(new Set(host.requests).size).toBe(host.requests.length);
});

test("it follows the host's theme, properties and attributes", async ({ page, host }) => {
  const css = "body.night { background: #111; color: oklch(0.95 0 0) } body.own { --tuxcalc-card: rgb(1, 2, 3) }";
  await host.show(`<tux-calc view="stats" a="rockitten"></tux-calc>`, css);
  const [element, card] = [page.locator("tux-calc"), page.locator(".compact")];
  const setClass = (name) => page.evaluate((given) => document.body.setAttribute("class", given), name);
  await expect(card).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await setClass("night");
  await expect(card).toHaveCSS("color-scheme", "dark");
  await element.evaluate((own) => own.setAttribute("theme", "light"));
  await expect(card).toHaveCSS("color-scheme", "light");
  await setClass("own");
  await expect(card).toHaveCSS("background-color", "rgb(1, 2, 3)");

  await element.evaluate((own) => own.setAttribute("a", "Spighter"));
  await expect(card).toContainText("Spighter");
  await element.evaluate((own) => own.setAttribute("a.level", "<img src=x>"));
  await expect(card.getByRole("alert")).toContainText("Your level must be");
  await expect(card.locator("img")).toHaveCount(0);
});

test("a host may supply its own pictures", async ({ page, host }) => {
  await host.show(`<tux-calc view="stats" a="Rockitten" sprites="${host.origin}/icon.svg?{species}"></tux-calc>`);
  await expect(page.locator(".compact img")).toHaveAttribute("src", `${host.origin}/icon.svg?rockitten`);
});

test("the iframe sizes itself in a host that runs no script, and tells one that listens", async ({ page, host }) => {
  const source = `${host.origin}/embed.html#view=stats&a=rockitten`;
  await page.addInitScript(() =>
    addEventListener("message", ({ data }) => document.body.setAttribute("data-height", JSON.parse(data).height)),
  );
  await host.show(`<iframe src="${source}"></iframe>`, "iframe { border: 0; frame-sizing: content-height }");
  const card = page.frameLocator("iframe").locator(".compact");
  await expect(card.locator("dd")).toHaveCount(6);
  const { height } = await card.boundingBox();
  await expect(page.locator("body")).toHaveAttribute("data-height", String(Math.ceil(height)));
  test.skip(!(await page.evaluate(() => CSS.supports("frame-sizing", "content-height"))), "needs a newer Chromium");
  await expect.poll(async () => (await page.locator("iframe").boundingBox()).height).toBeCloseTo(height, -0.5);
});

test("Share uses the system's sheet where there is one", async ({ page, open, site }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => document.body.setAttribute("data-shared", url);
  });
  await open("rules=tuxemon&a=rockitten");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-shared", `${site}#rules=tuxemon&a=rockitten`);
});
