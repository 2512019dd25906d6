import { expect, test } from "./support.js";

const ruleSets = ["tuxemon", "tuxemon-design", "pokemon", "openmon", "go", "dungeon"];
const entryScript = /\/index-[^/]*\.js$/;

/** Opens `address`, holding back the page's own script until the first script's downloads are under way. */
async function loadInTwoSteps(page, address) {
  const requests = [];
  page.on("request", (request) => /\/assets\//.test(request.url()) && requests.push(request.url()));
  const entry = new Promise((resolve) => page.route(entryScript, resolve));
  await page.goto(address, { waitUntil: "commit" });
  // The body is parsed only after the first script has run.
  await page.locator("#starting").waitFor();
  await page.waitForFunction(() => {
    const arrived = performance.getEntriesByType("resource").map(({ name }) => name);
    return [...document.querySelectorAll("link[rel=modulepreload]")].every(({ href }) => arrived.includes(href));
  });
  await expect.poll(() => requests.some((url) => url.endsWith(".wasm"))).toBe(true);
  const early = [...requests];
  await (await entry).continue();
  await page.locator("main .answer").waitFor();
  return { early, late: requests.slice(early.length) };
}

const links = [
  ...ruleSets.map((rules) => `#rules=${rules}`),
  "",
  "#rules=unknown",
  "#Rules=Pok%C3%A9mon&amp;Generation=5",
  "#rules=pokemon&generation=2",
  "#rules=openmon&generation=5",
];

for (const link of links) {
  test(`"${link}" asks for each of its files once, before the page's script has run`, async ({ page, site }) => {
    const { early, late } = await loadInTwoSteps(page, site + link);
    expect(late).toEqual([]);
    expect(early).toEqual([...new Set(early)]);
    expect(early.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
    expect(early.filter((url) => /pokemon-dex/.test(url))).toHaveLength(/pok|openmon/i.test(link) ? 1 : 0);
  });
}

test("a bare address starts the remembered rule set's files", async ({ page, site }) => {
  await page.addInitScript(() => localStorage.setItem("tuxcalc.rules", "pokemon"));
  const { early, late } = await loadInTwoSteps(page, site);
  expect(late).toEqual([]);
  expect(early.filter((url) => /tuxemon/.test(url))).toEqual([]);
});

test("the example's answer is not shown for a link, or to someone with a game or a mod", async ({ context, site }) => {
  for (const [link, stored] of [["#a=nut"], ["", "tuxcalc.rules"], ["", "tuxcalc.mod"]]) {
    const page = await context.newPage();
    await page.addInitScript((key) => [localStorage.clear(), key && localStorage.setItem(key, "pokemon")], stored);
    await page.route(entryScript, () => {});
    await page.goto(site + link, { waitUntil: "commit" });
    await page.locator("#starting").waitFor();
    await expect(page.locator(".answer")).toHaveCount(0);
  }
});

for (const width of [360, 1280]) {
  test(`the example's answer is in its place before the page's script, ${width} px wide`, async ({ page, site }) => {
    const look = (answer) =>
      answer.evaluate((card) => ({
        text: card.textContent,
        boxes: [card, ...card.querySelectorAll(".bar *")].map((each) => each.getBoundingClientRect().toJSON()),
      }));
    await page.setViewportSize({ width, height: 780 });
    const entry = new Promise((resolve) => page.route(entryScript, resolve));
    await page.goto(site, { waitUntil: "commit" });
    await expect(page.locator("#example .answer")).toHaveCSS("display", "flex");
    const early = await look(page.locator("#example .answer"));
    await (await entry).continue();
    await page.locator(".credit").waitFor();
    expect(await look(page.locator(".answer"))).toEqual(early);
  });

  for (const rules of ruleSets) {
    test(`nothing shifts while ${rules} loads, ${width} px wide`, async ({ page, site, answer }) => {
      const painted = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      await page.setViewportSize({ width, height: 780 });
      const wasm = new Promise((resolve) => page.route(/\.wasm$/, resolve));
      await page.goto(`${site}#rules=${rules}`, { waitUntil: "commit" });
      await page.locator("main .loading").waitFor();
      await painted();
      await (await wasm).continue();
      await answer.waitFor();
      await page.locator(".credit").waitFor();
      await painted();
      const shifted = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer
          .takeRecords()
          .flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 80)));
      });
      expect(shifted).toEqual([]);
    });
  }
}
