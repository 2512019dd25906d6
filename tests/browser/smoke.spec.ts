import { appendFileSync, writeFileSync } from "node:fs";
import { test } from "./host.js";
import { expect } from "./support.js";
import { engines, missingFor, withBrowser } from "./webdriver.js";

test.use({ serviceWorkers: "allow" });

async function smoke(page, host) {
  const textOf = (selector) => () =>
    page.evaluate((query) => document.querySelector(query)?.textContent ?? "", selector);
  const answer = textOf(".answer");

  // The service worker is slow to start, and says when it does, so that the page is left in mid-registration.
  writeFileSync(host.path("calc/starting.js"), "");
  appendFileSync(
    host.path("calc/sw.js"),
    `;if (!registration.installing && !registration.active) {
      importScripts("starting.js");
      for (const start = Date.now(); Date.now() - start < 1500; );
    }`,
  );

  await test.step("a failed download is retried, and gives the first answer", async () => {
    host.broken = /page-/;
    await page.goto(`${host.url}#a.level=5&b.level=40`);
    await expect.poll(textOf("[role=alert]")).toContain("could not load");
    host.broken = undefined;
    await page.evaluate(() => document.querySelector("[role=alert] button").click());
    await expect.poll(() => answer().catch(String)).toMatch(/\d%/);
  });

  await test.step("an edit changes it", async () => {
    const before = await answer();
    await page.evaluate(() => {
      const level = [...document.querySelectorAll("input")].find(({ value }) => value === "5");
      level.value = "60";
      level.dispatchEvent(new Event("input", { bubbles: true }));
    });
    await expect.poll(() => page.evaluate(() => location.hash)).toContain("a.level=60");
    await expect.poll(answer).not.toBe(before);
  });

  await test.step("a card of the embed shows", async () => {
    await expect.poll(() => host.requests, { intervals: [50] }).toContain("/calc/starting.js");
    await page.goto(host.embedding('view="stats" a="rockitten"'));
    const card = () => page.evaluate(() => document.querySelector("tux-calc").shadowRoot?.textContent ?? "");
    await expect.poll(card).toMatch(/Rockitten.*Speed\D*\d/s);
  });

  await test.step("a Worker runs a duel", async () => {
    await page.goto(`${host.url}#view=duel&a.level=5&b.level=40`);
    await expect.poll(answer).toContain("You win 0%");
  });

  await test.step("and runs another offline", async () => {
    await expect.poll(textOf("footer"), { timeout: 45_000 }).toContain("Ready for offline use");
    host.broken = /./;
    await page.goto(`${host.url}?shared#view=duel&a.level=6&b.level=40`);
    await expect.poll(answer).toContain("You win 0%");
    await page.goto(`${host.url}?other#rules=go`);
    await expect.poll(answer).toContain("CP");
  });

  await test.step("a cached embed.js outlasts a deploy", async () => {
    Object.assign(host, { broken: undefined, isLikePages: true });
    const embedded = () => page.evaluate(() => document.querySelector("tux-calc").shadowRoot?.textContent ?? "");
    await page.goto(`${host.embedding('view="stats" a="nut"')}?before`);
    await expect.poll(embedded).toContain("Nut");
    host.deploy("calc", "2");
    await page.goto(`${host.embedding('view="duel" a.level="7" b.level="40"')}?after`);
    await expect.poll(embedded).toContain("You win 0%");
  });
}

test("Chromium runs the site and the embed", ({ page, host }) => smoke(page, host));

for (const [name, engine] of Object.entries(engines)) {
  test(`${name} runs the site and the embed`, async ({ host }) => {
    const missing = missingFor(engine);
    if (missing.length > 0) {
      const reason = `${name} is not tested, for want of ${missing.join(" and ")} on PATH.`;
      if (process.env.CI) throw new Error(reason);
      console.log(reason);
      test.skip(true, reason);
    }
    await withBrowser(engine, (page) => smoke(page, host));
  });
}
